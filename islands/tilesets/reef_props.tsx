<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="reef_props" tilewidth="446" tileheight="220" tilecount="159" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="58" height="33" source="reef_props/staghorn_pink_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="20.4" y="24.7" width="17.2" height="8.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="138" height="79" source="reef_props/staghorn_pink_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="57.7" y="62.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="152" height="94" source="reef_props/staghorn_pink_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="61.8" y="69.9" width="28.4" height="14.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="226" height="128" source="reef_props/staghorn_pink_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="97.3" y="95.15" width="31.4" height="15.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="78" height="46" source="reef_props/table_pink_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="20.9" y="28.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="38" height="29" source="reef_props/tubes_pink_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="7.7" y="17.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="32" height="18" source="reef_props/brain_pink_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.25" y="6.6" width="21.5" height="10.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="72" height="37" source="reef_props/fan_pink_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.2" y="31.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="7" duration="380" />
   <frame tileid="8" duration="380" />
   <frame tileid="9" duration="380" />
   <frame tileid="10" duration="380" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="72" height="37" source="reef_props/fan_pink_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.2" y="31.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="72" height="37" source="reef_props/fan_pink_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.2" y="31.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="72" height="37" source="reef_props/fan_pink_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.2" y="31.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="138" height="86" source="reef_props/table_pink_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="50.9" y="64.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="66" height="57" source="reef_props/tubes_pink_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.7" y="43.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="33" source="reef_props/brain_pink_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="7.55" y="12.75" width="40.9" height="20.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="122" height="67" source="reef_props/fan_pink_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="54.2" y="54.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="14" duration="380" />
   <frame tileid="15" duration="380" />
   <frame tileid="16" duration="380" />
   <frame tileid="17" duration="380" />
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="122" height="67" source="reef_props/fan_pink_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="54.2" y="54.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="122" height="67" source="reef_props/fan_pink_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="54.2" y="54.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="122" height="67" source="reef_props/fan_pink_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="54.2" y="54.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="72" height="61" source="reef_props/pillars_pink.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.65" y="39.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="19">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="46" height="31" source="reef_props/vase_pink.png" />
  <objectgroup draworder="index">
   <object id="1" x="9.4" y="18.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="20">
  <properties>
   <property name="foot" type="int" value="1" />
  </properties>
  <image width="30" height="12" source="reef_props/whips_pink.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="52" height="37" source="reef_props/staghorn_teal_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="17.4" y="26.7" width="17.2" height="8.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="94" height="70" source="reef_props/staghorn_teal_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="35.7" y="51.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="178" height="108" source="reef_props/staghorn_teal_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="74.8" y="82.9" width="28.4" height="14.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="182" height="155" source="reef_props/staghorn_teal_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="75.3" y="127.15" width="31.4" height="15.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="80" height="45" source="reef_props/table_teal_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.9" y="27.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="34" height="28" source="reef_props/tubes_teal_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.7" y="17.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="30" height="18" source="reef_props/brain_teal_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="4.25" y="6.6" width="21.5" height="10.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="28">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="74" height="37" source="reef_props/fan_teal_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="30.2" y="31.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="28" duration="380" />
   <frame tileid="29" duration="380" />
   <frame tileid="30" duration="380" />
   <frame tileid="31" duration="380" />
  </animation>
 </tile>
 <tile id="29">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="74" height="37" source="reef_props/fan_teal_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="30.2" y="31.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="30">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="74" height="37" source="reef_props/fan_teal_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="30.2" y="31.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="74" height="37" source="reef_props/fan_teal_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="30.2" y="31.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="126" height="88" source="reef_props/table_teal_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="44.9" y="65.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="80" height="56" source="reef_props/tubes_teal_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="28.7" y="42.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="34">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="58" height="33" source="reef_props/brain_teal_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="8.55" y="12.75" width="40.9" height="20.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="35">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="120" height="65" source="reef_props/fan_teal_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.2" y="55.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="35" duration="380" />
   <frame tileid="36" duration="380" />
   <frame tileid="37" duration="380" />
   <frame tileid="38" duration="380" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="120" height="65" source="reef_props/fan_teal_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.2" y="55.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="37">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="120" height="65" source="reef_props/fan_teal_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.2" y="55.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="38">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="120" height="65" source="reef_props/fan_teal_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.2" y="55.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="39">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="76" height="66" source="reef_props/pillars_teal.png" />
  <objectgroup draworder="index">
   <object id="1" x="17.65" y="44.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="40">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="50" height="33" source="reef_props/vase_teal.png" />
  <objectgroup draworder="index">
   <object id="1" x="11.4" y="20.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="41">
  <properties>
   <property name="foot" type="int" value="1" />
  </properties>
  <image width="32" height="13" source="reef_props/whips_teal.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="46" height="31" source="reef_props/staghorn_violet_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="14.4" y="21.7" width="17.2" height="8.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="43">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="142" height="79" source="reef_props/staghorn_violet_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="59.7" y="64.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="44">
  <properties>
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="178" height="104" source="reef_props/staghorn_violet_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="74.8" y="80.9" width="28.4" height="14.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="45">
  <properties>
   <property name="foot" type="int" value="31" />
  </properties>
  <image width="246" height="138" source="reef_props/staghorn_violet_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="107.3" y="99.15" width="31.4" height="15.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="46">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="78" height="46" source="reef_props/table_violet_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="20.9" y="27.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="47">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="40" height="27" source="reef_props/tubes_violet_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="8.7" y="16.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="48">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="32" height="18" source="reef_props/brain_violet_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.25" y="6.6" width="21.5" height="10.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="49">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="74" height="38" source="reef_props/fan_violet_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="30.2" y="31.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="49" duration="380" />
   <frame tileid="50" duration="380" />
   <frame tileid="51" duration="380" />
   <frame tileid="52" duration="380" />
  </animation>
 </tile>
 <tile id="50">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="74" height="38" source="reef_props/fan_violet_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="30.2" y="31.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="51">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="74" height="38" source="reef_props/fan_violet_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="30.2" y="31.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="74" height="38" source="reef_props/fan_violet_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="30.2" y="31.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="140" height="83" source="reef_props/table_violet_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="51.9" y="62.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="54">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="82" height="56" source="reef_props/tubes_violet_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.7" y="41.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="55">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="33" source="reef_props/brain_violet_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="7.55" y="12.75" width="40.9" height="20.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="56">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="124" height="60" source="reef_props/fan_violet_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="55.2" y="54.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="56" duration="380" />
   <frame tileid="57" duration="380" />
   <frame tileid="58" duration="380" />
   <frame tileid="59" duration="380" />
  </animation>
 </tile>
 <tile id="57">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="124" height="60" source="reef_props/fan_violet_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="55.2" y="54.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="58">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="124" height="60" source="reef_props/fan_violet_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="55.2" y="54.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="59">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="124" height="60" source="reef_props/fan_violet_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="55.2" y="54.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="84" height="76" source="reef_props/pillars_violet.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.65" y="53.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="61">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="54" height="36" source="reef_props/vase_violet.png" />
  <objectgroup draworder="index">
   <object id="1" x="13.4" y="22.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="62">
  <properties>
   <property name="foot" type="int" value="1" />
  </properties>
  <image width="32" height="12" source="reef_props/whips_violet.png" />
 </tile>
 <tile id="63">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="56" height="30" source="reef_props/staghorn_amber_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.4" y="21.7" width="17.2" height="8.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="64">
  <properties>
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="120" height="74" source="reef_props/staghorn_amber_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="48.7" y="52.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="232" height="108" source="reef_props/staghorn_amber_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="101.8" y="79.9" width="28.4" height="14.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="182" height="118" source="reef_props/staghorn_amber_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="75.3" y="89.15" width="31.4" height="15.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="67">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="80" height="43" source="reef_props/table_amber_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.9" y="27.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="68">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="42" height="28" source="reef_props/tubes_amber_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="9.7" y="16.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="69">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="30" height="18" source="reef_props/brain_amber_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="4.25" y="6.6" width="21.5" height="10.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="70">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="72" height="41" source="reef_props/fan_amber_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.2" y="32.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="70" duration="380" />
   <frame tileid="71" duration="380" />
   <frame tileid="72" duration="380" />
   <frame tileid="73" duration="380" />
  </animation>
 </tile>
 <tile id="71">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="72" height="41" source="reef_props/fan_amber_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.2" y="32.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="72">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="72" height="41" source="reef_props/fan_amber_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.2" y="32.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="73">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="72" height="41" source="reef_props/fan_amber_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.2" y="32.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="74">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="128" height="89" source="reef_props/table_amber_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="45.9" y="64.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="75">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="74" height="52" source="reef_props/tubes_amber_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="25.7" y="41.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="76">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="58" height="33" source="reef_props/brain_amber_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="8.55" y="12.75" width="40.9" height="20.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="77">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="128" height="62" source="reef_props/fan_amber_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="57.2" y="55.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="77" duration="380" />
   <frame tileid="78" duration="380" />
   <frame tileid="79" duration="380" />
   <frame tileid="80" duration="380" />
  </animation>
 </tile>
 <tile id="78">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="128" height="62" source="reef_props/fan_amber_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="57.2" y="55.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="79">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="128" height="62" source="reef_props/fan_amber_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="57.2" y="55.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="80">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="128" height="62" source="reef_props/fan_amber_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="57.2" y="55.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="81">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="98" height="77" source="reef_props/pillars_amber.png" />
  <objectgroup draworder="index">
   <object id="1" x="28.65" y="53.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="82">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="58" height="38" source="reef_props/vase_amber.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.4" y="24.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="83">
  <properties>
   <property name="foot" type="int" value="1" />
  </properties>
  <image width="32" height="13" source="reef_props/whips_amber.png" />
 </tile>
 <tile id="84">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="38" height="22" source="reef_props/rock_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="6.0" y="9.5" width="26.0" height="13.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="85">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="64" height="37" source="reef_props/rock_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.0" y="18.0" width="44.0" height="22.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="86">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="96" height="77" source="reef_props/rock_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.0" y="47.0" width="64.0" height="32.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="87">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="158" height="120" source="reef_props/rock_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="41.0" y="86.0" width="76.0" height="38.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="88">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="184" height="131" source="reef_props/rock_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="58.0" y="98.0" width="68.0" height="34.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="89">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="56" height="29" source="reef_props/clam_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="11.7" y="12.85" width="32.6" height="16.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="90">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="82" height="48" source="reef_props/clam_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.1" y="29.05" width="39.8" height="19.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="91">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="148" height="97" source="reef_props/clam_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.2" y="59.1" width="79.6" height="39.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="92">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="50" height="30" source="reef_props/anemone_0.png" />
  <animation>
   <frame tileid="92" duration="380" />
   <frame tileid="93" duration="380" />
   <frame tileid="94" duration="380" />
   <frame tileid="95" duration="380" />
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="50" height="30" source="reef_props/anemone_0.1.png" />
 </tile>
 <tile id="94">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="50" height="30" source="reef_props/anemone_0.2.png" />
 </tile>
 <tile id="95">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="50" height="30" source="reef_props/anemone_0.3.png" />
 </tile>
 <tile id="96">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="50" height="30" source="reef_props/anemone_1.png" />
  <animation>
   <frame tileid="96" duration="380" />
   <frame tileid="97" duration="380" />
   <frame tileid="98" duration="380" />
   <frame tileid="99" duration="380" />
  </animation>
 </tile>
 <tile id="97">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="50" height="30" source="reef_props/anemone_1.1.png" />
 </tile>
 <tile id="98">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="50" height="30" source="reef_props/anemone_1.2.png" />
 </tile>
 <tile id="99">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="50" height="30" source="reef_props/anemone_1.3.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="136" height="79" source="reef_props/great_conch.png" />
  <objectgroup draworder="index">
   <object id="1" x="68" y="61">
    <polygon points="-48.4,8.1 37.6,17.3 48.4,-8.1 -37.6,-17.3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="101">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="50" height="25" source="reef_props/kelp_0.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="16" height="10" source="reef_props/starfish_0.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="30" height="14" source="reef_props/pebbles_0.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="56" height="27" source="reef_props/kelp_1.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="16" height="10" source="reef_props/starfish_1.png" />
 </tile>
 <tile id="106">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="26" height="15" source="reef_props/pebbles_1.png" />
 </tile>
 <tile id="107">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="31" />
  </properties>
  <image width="78" height="44" source="reef_props/kelp_2.png" />
 </tile>
 <tile id="108">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="16" height="10" source="reef_props/starfish_2.png" />
 </tile>
 <tile id="109">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="26" height="12" source="reef_props/pebbles_2.png" />
 </tile>
 <tile id="110">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="16" height="9" source="reef_props/shell_0.png" />
 </tile>
 <tile id="111">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="10" height="8" source="reef_props/shell_1.png" />
 </tile>
 <tile id="112">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="10" height="8" source="reef_props/shell_2.png" />
 </tile>
 <tile id="113">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="14" height="9" source="reef_props/shell_3.png" />
 </tile>
 <tile id="114">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="30" height="16" source="reef_props/urchins.png" />
 </tile>
 <tile id="115">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="32" height="10" source="reef_props/fish_bones.png" />
 </tile>
 <tile id="116">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="196" height="96" source="reef_props/rib_far_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="88.95" y="74.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="117">
  <properties>
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="260" height="125" source="reef_props/rib_far_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="120.95" y="98.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="118">
  <properties>
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="314" height="150" source="reef_props/rib_far_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="147.95" y="118.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="119">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="110" height="115" source="reef_props/rib_near_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="45.95" y="103.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="120">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="142" height="150" source="reef_props/rib_near_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="61.95" y="137.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="121">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="170" height="181" source="reef_props/rib_near_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="75.95" y="167.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="122">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="32" height="28" source="reef_props/vertebra_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="3.95" y="14.95" width="24.1" height="12.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="123">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="44" height="38" source="reef_props/vertebra_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.4" y="19.7" width="33.2" height="16.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="124">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="56" height="48" source="reef_props/vertebra_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="6.9" y="24.45" width="42.2" height="21.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="125">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="47" />
  </properties>
  <image width="394" height="153" source="reef_props/whale_skull.png" />
  <objectgroup draworder="index">
   <object id="1" x="197" y="106">
    <polygon points="-115.5,45.3 144.6,12.9 115.5,-45.3 -144.6,-12.9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="126">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="46" height="43" source="reef_props/flipper.png" />
 </tile>
 <tile id="127">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="446" height="217" source="reef_props/ship_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="223" y="190">
    <polygon points="-98.5,-3.7 87.5,23 98.5,3.7 -87.5,-23" />
   </object>
  </objectgroup>
 </tile>
 <tile id="128">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="28" />
  </properties>
  <image width="348" height="193" source="reef_props/ship_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="174" y="165">
    <polygon points="67.1,-22.9 -80.8,4.1 -67.1,22.9 80.8,-4.1" />
   </object>
  </objectgroup>
 </tile>
 <tile id="129">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="23" />
  </properties>
  <image width="368" height="220" source="reef_props/ship_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="184" y="197">
    <polygon points="90.8,-0.6 -82.5,-19 -90.8,0.6 82.5,19" />
   </object>
  </objectgroup>
 </tile>
 <tile id="130">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="370" height="208" source="reef_props/ship_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="185" y="186">
    <polygon points="-64,20.9 76.4,-1.9 64,-20.9 -76.4,1.9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="131">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="110" height="179" source="reef_props/anchor_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.9" y="164.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="131" duration="300" />
   <frame tileid="132" duration="300" />
   <frame tileid="133" duration="300" />
   <frame tileid="134" duration="300" />
   <frame tileid="135" duration="300" />
   <frame tileid="136" duration="300" />
  </animation>
 </tile>
 <tile id="132">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="110" height="179" source="reef_props/anchor_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.9" y="164.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="133">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="110" height="179" source="reef_props/anchor_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.9" y="164.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="134">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="110" height="179" source="reef_props/anchor_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.9" y="164.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="135">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="110" height="179" source="reef_props/anchor_0.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.9" y="164.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="136">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="110" height="179" source="reef_props/anchor_0.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.9" y="164.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="137">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="80" height="158" source="reef_props/anchor_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.9" y="144.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="137" duration="300" />
   <frame tileid="138" duration="300" />
   <frame tileid="139" duration="300" />
   <frame tileid="140" duration="300" />
   <frame tileid="141" duration="300" />
   <frame tileid="142" duration="300" />
  </animation>
 </tile>
 <tile id="138">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="80" height="158" source="reef_props/anchor_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.9" y="144.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="139">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="80" height="158" source="reef_props/anchor_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.9" y="144.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="140">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="80" height="158" source="reef_props/anchor_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.9" y="144.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="141">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="80" height="158" source="reef_props/anchor_1.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.9" y="144.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="142">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="80" height="158" source="reef_props/anchor_1.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.9" y="144.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="143">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="110" height="44" source="reef_props/buoy.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.65" y="26.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="144">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="42" height="26" source="reef_props/lobster_pot.png" />
  <objectgroup draworder="index">
   <object id="1" x="7.4" y="10.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="145">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="126" height="110" source="reef_props/diving_bell.png" />
  <objectgroup draworder="index">
   <object id="1" x="22.25" y="59.65" width="81.5" height="40.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="146">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="80" height="49" source="reef_props/air_pump.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.65" y="27.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="146" duration="200" />
   <frame tileid="147" duration="200" />
   <frame tileid="148" duration="200" />
   <frame tileid="149" duration="200" />
  </animation>
 </tile>
 <tile id="147">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="80" height="49" source="reef_props/air_pump.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.65" y="27.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="148">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="80" height="49" source="reef_props/air_pump.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.65" y="27.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="149">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="80" height="49" source="reef_props/air_pump.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.65" y="27.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="150">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="68" height="54" source="reef_props/cargo.png" />
  <objectgroup draworder="index">
   <object id="1" x="9.1" y="31.55" width="49.8" height="24.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="151">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="62" height="32" source="reef_props/cannon.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.65" y="10.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="152">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="64" height="37" source="reef_props/signpost.png" />
  <objectgroup draworder="index">
   <object id="1" x="27.45" y="32.75" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="153" type="boat">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="88" height="54" source="reef_props/boat.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="37">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="154">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="192" height="119" source="reef_props/net_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="96" y="86">
    <polygon points="-62.4,-39.2 78.4,31.2 62.4,39.2 -78.4,-31.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="155">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="194" height="119" source="reef_props/net_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="97" y="86">
    <polygon points="62.4,-39.2 78.4,-31.2 -62.4,39.2 -78.4,31.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="156">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="138" height="95" source="reef_props/baleen_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="69" y="62">
    <polygon points="-62.4,-39.2 78.4,31.2 62.4,39.2 -78.4,-31.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="157">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="140" height="93" source="reef_props/baleen_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="70" y="60">
    <polygon points="62.4,-39.2 78.4,-31.2 -62.4,39.2 -78.4,31.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="158">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="200" height="96" source="reef_props/way_down.png" />
  <objectgroup draworder="index">
   <object id="1" x="46.95" y="81.45" width="18.1" height="9.1">
    <ellipse />
   </object>
   <object id="2" x="134.95" y="81.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
</tileset>
