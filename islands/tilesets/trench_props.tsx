<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="trench_props" tilewidth="724" tileheight="362" tilecount="130" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="40" height="24" source="trench_props/anemone_aqua_0.png" />
  <animation>
   <frame tileid="0" duration="380" />
   <frame tileid="1" duration="380" />
   <frame tileid="2" duration="380" />
   <frame tileid="3" duration="380" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="40" height="24" source="trench_props/anemone_aqua_0.1.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="40" height="24" source="trench_props/anemone_aqua_0.2.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="40" height="24" source="trench_props/anemone_aqua_0.3.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="82" height="50" source="trench_props/anemone_aqua_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.7" y="35.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="4" duration="380" />
   <frame tileid="5" duration="380" />
   <frame tileid="6" duration="380" />
   <frame tileid="7" duration="380" />
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="82" height="50" source="trench_props/anemone_aqua_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.7" y="35.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="82" height="50" source="trench_props/anemone_aqua_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.7" y="35.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="82" height="50" source="trench_props/anemone_aqua_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.7" y="35.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="116" height="63" source="trench_props/lantern_aqua.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.45" y="53.75" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="8" duration="380" />
   <frame tileid="9" duration="380" />
   <frame tileid="10" duration="380" />
   <frame tileid="11" duration="380" />
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="116" height="63" source="trench_props/lantern_aqua.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.45" y="53.75" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="116" height="63" source="trench_props/lantern_aqua.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.45" y="53.75" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="116" height="63" source="trench_props/lantern_aqua.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.45" y="53.75" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="54" height="34" source="trench_props/staghorn_aqua_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.25" y="25.65" width="17.5" height="8.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="102" height="67" source="trench_props/staghorn_aqua_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="39.4" y="51.2" width="23.2" height="11.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="206" height="114" source="trench_props/staghorn_aqua_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="88.2" y="86.6" width="29.6" height="14.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="66" height="52" source="trench_props/tubes_aqua.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.7" y="38.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="86" height="52" source="trench_props/table_aqua.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.9" y="34.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="36" height="22" source="trench_props/brain_aqua.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.15" y="7.1" width="31.7" height="15.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="98" height="49" source="trench_props/fan_aqua.png" />
  <objectgroup draworder="index">
   <object id="1" x="42.2" y="43.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="18" duration="380" />
   <frame tileid="19" duration="380" />
   <frame tileid="20" duration="380" />
   <frame tileid="21" duration="380" />
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="98" height="49" source="trench_props/fan_aqua.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="42.2" y="43.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="20">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="98" height="49" source="trench_props/fan_aqua.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="42.2" y="43.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="98" height="49" source="trench_props/fan_aqua.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="42.2" y="43.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="foot" type="int" value="1" />
  </properties>
  <image width="32" height="13" source="trench_props/whips_aqua.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="40" height="24" source="trench_props/anemone_lilac_0.png" />
  <animation>
   <frame tileid="23" duration="380" />
   <frame tileid="24" duration="380" />
   <frame tileid="25" duration="380" />
   <frame tileid="26" duration="380" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="40" height="24" source="trench_props/anemone_lilac_0.1.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="40" height="24" source="trench_props/anemone_lilac_0.2.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="40" height="24" source="trench_props/anemone_lilac_0.3.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="82" height="50" source="trench_props/anemone_lilac_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.7" y="35.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="27" duration="380" />
   <frame tileid="28" duration="380" />
   <frame tileid="29" duration="380" />
   <frame tileid="30" duration="380" />
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="82" height="50" source="trench_props/anemone_lilac_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.7" y="35.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="29">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="82" height="50" source="trench_props/anemone_lilac_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.7" y="35.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="30">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="82" height="50" source="trench_props/anemone_lilac_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.7" y="35.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="84" height="63" source="trench_props/lantern_lilac.png" />
  <objectgroup draworder="index">
   <object id="1" x="37.45" y="54.75" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="31" duration="380" />
   <frame tileid="32" duration="380" />
   <frame tileid="33" duration="380" />
   <frame tileid="34" duration="380" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="84" height="63" source="trench_props/lantern_lilac.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="37.45" y="54.75" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="84" height="63" source="trench_props/lantern_lilac.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="37.45" y="54.75" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="34">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="84" height="63" source="trench_props/lantern_lilac.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="37.45" y="54.75" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="35">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="64" height="32" source="trench_props/staghorn_lilac_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.25" y="23.65" width="17.5" height="8.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="36">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="126" height="80" source="trench_props/staghorn_lilac_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="51.4" y="60.2" width="23.2" height="11.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="37">
  <properties>
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="206" height="135" source="trench_props/staghorn_lilac_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="88.2" y="102.6" width="29.6" height="14.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="38">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="60" height="52" source="trench_props/tubes_lilac.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.7" y="38.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="39">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="102" height="66" source="trench_props/table_lilac.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.9" y="46.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="40">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="44" height="26" source="trench_props/brain_lilac.png" />
  <objectgroup draworder="index">
   <object id="1" x="6.15" y="10.1" width="31.7" height="15.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="41">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="102" height="49" source="trench_props/fan_lilac.png" />
  <objectgroup draworder="index">
   <object id="1" x="44.2" y="43.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="41" duration="380" />
   <frame tileid="42" duration="380" />
   <frame tileid="43" duration="380" />
   <frame tileid="44" duration="380" />
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="102" height="49" source="trench_props/fan_lilac.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="44.2" y="43.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="43">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="102" height="49" source="trench_props/fan_lilac.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="44.2" y="43.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="44">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="102" height="49" source="trench_props/fan_lilac.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="44.2" y="43.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="45">
  <properties>
   <property name="foot" type="int" value="1" />
  </properties>
  <image width="32" height="13" source="trench_props/whips_lilac.png" />
 </tile>
 <tile id="46">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="40" height="24" source="trench_props/anemone_gold_0.png" />
  <animation>
   <frame tileid="46" duration="380" />
   <frame tileid="47" duration="380" />
   <frame tileid="48" duration="380" />
   <frame tileid="49" duration="380" />
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="40" height="24" source="trench_props/anemone_gold_0.1.png" />
 </tile>
 <tile id="48">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="40" height="24" source="trench_props/anemone_gold_0.2.png" />
 </tile>
 <tile id="49">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="40" height="24" source="trench_props/anemone_gold_0.3.png" />
 </tile>
 <tile id="50">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="82" height="50" source="trench_props/anemone_gold_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.7" y="35.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="50" duration="380" />
   <frame tileid="51" duration="380" />
   <frame tileid="52" duration="380" />
   <frame tileid="53" duration="380" />
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="82" height="50" source="trench_props/anemone_gold_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.7" y="35.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="82" height="50" source="trench_props/anemone_gold_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.7" y="35.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="82" height="50" source="trench_props/anemone_gold_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.7" y="35.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="54">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="114" height="62" source="trench_props/lantern_gold.png" />
  <objectgroup draworder="index">
   <object id="1" x="52.45" y="51.75" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="54" duration="380" />
   <frame tileid="55" duration="380" />
   <frame tileid="56" duration="380" />
   <frame tileid="57" duration="380" />
  </animation>
 </tile>
 <tile id="55">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="114" height="62" source="trench_props/lantern_gold.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="52.45" y="51.75" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="56">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="114" height="62" source="trench_props/lantern_gold.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="52.45" y="51.75" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="57">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="114" height="62" source="trench_props/lantern_gold.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="52.45" y="51.75" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="58">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="56" height="38" source="trench_props/staghorn_gold_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.25" y="27.65" width="17.5" height="8.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="59">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="116" height="76" source="trench_props/staghorn_gold_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="46.4" y="55.2" width="23.2" height="11.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="178" height="123" source="trench_props/staghorn_gold_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="74.2" y="95.6" width="29.6" height="14.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="61">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="70" height="49" source="trench_props/tubes_gold.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.7" y="36.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="62">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="128" height="82" source="trench_props/table_gold.png" />
  <objectgroup draworder="index">
   <object id="1" x="45.9" y="60.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="63">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="56" height="30" source="trench_props/brain_gold.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.15" y="13.1" width="31.7" height="15.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="64">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="100" height="52" source="trench_props/fan_gold.png" />
  <objectgroup draworder="index">
   <object id="1" x="43.2" y="44.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="64" duration="380" />
   <frame tileid="65" duration="380" />
   <frame tileid="66" duration="380" />
   <frame tileid="67" duration="380" />
  </animation>
 </tile>
 <tile id="65">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="100" height="52" source="trench_props/fan_gold.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="43.2" y="44.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="100" height="52" source="trench_props/fan_gold.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="43.2" y="44.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="67">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="100" height="52" source="trench_props/fan_gold.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="43.2" y="44.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="68">
  <properties>
   <property name="foot" type="int" value="1" />
  </properties>
  <image width="32" height="11" source="trench_props/whips_gold.png" />
 </tile>
 <tile id="69">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="36" height="28" source="trench_props/cliff_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="6.0" y="11.0" width="24.0" height="12.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="70">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="64" height="45" source="trench_props/cliff_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.8" y="21.4" width="38.4" height="19.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="71">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="28" />
  </properties>
  <image width="118" height="86" source="trench_props/cliff_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="27.0" y="42.0" width="64.0" height="32.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="72">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="192" height="127" source="trench_props/cliff_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="52.8" y="71.4" width="86.4" height="43.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="73">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="39" />
  </properties>
  <image width="242" height="163" source="trench_props/cliff_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="73.0" y="100.0" width="96.0" height="48.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="74">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="39" />
  </properties>
  <image width="288" height="212" source="trench_props/cliff_5.png" />
  <objectgroup draworder="index">
   <object id="1" x="94.4" y="148.2" width="99.2" height="49.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="75">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="35" />
  </properties>
  <image width="206" height="145" source="trench_props/cliff_6.png" />
  <objectgroup draworder="index">
   <object id="1" x="64.6" y="90.8" width="76.8" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="76">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="172" height="123" source="trench_props/house_x_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="86" y="89">
    <polygon points="0,-28.8 57.6,0 0,28.8 -57.6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="77">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="32" />
  </properties>
  <image width="200" height="142" source="trench_props/house_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="100" y="110">
    <polygon points="0,-28.8 57.6,0 0,28.8 -57.6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="78">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="180" height="129" source="trench_props/house_x_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="90" y="95">
    <polygon points="0,-28.8 57.6,0 0,28.8 -57.6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="79">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="68" height="44" source="trench_props/wall_x_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="34" y="33">
    <polygon points="-10.4,-10.8 21.6,5.2 10.4,10.8 -21.6,-5.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="80">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="68" height="39" source="trench_props/wall_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="34" y="28">
    <polygon points="-10.4,-10.8 21.6,5.2 10.4,10.8 -21.6,-5.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="81">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="31" />
  </properties>
  <image width="172" height="120" source="trench_props/house_y_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="86" y="89">
    <polygon points="0,-28.8 57.6,0 0,28.8 -57.6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="82">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="31" />
  </properties>
  <image width="214" height="141" source="trench_props/house_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="107" y="110">
    <polygon points="0,-28.8 57.6,0 0,28.8 -57.6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="83">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="31" />
  </properties>
  <image width="180" height="126" source="trench_props/house_y_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="90" y="95">
    <polygon points="0,-28.8 57.6,0 0,28.8 -57.6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="84">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="66" height="44" source="trench_props/wall_y_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="33" y="33">
    <polygon points="10.4,-10.8 21.6,-5.2 -10.4,10.8 -21.6,5.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="85">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="66" height="44" source="trench_props/wall_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="33" y="33">
    <polygon points="10.4,-10.8 21.6,-5.2 -10.4,10.8 -21.6,5.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="86">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="238" height="189" source="trench_props/tower.png" />
  <objectgroup draworder="index">
   <object id="1" x="82.8" y="146.9" width="72.4" height="36.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="87">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="106" height="80" source="trench_props/column_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="40.35" y="64.65" width="25.3" height="12.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="88">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="60" height="51" source="trench_props/column_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="17.35" y="35.65" width="25.3" height="12.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="89">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="40" height="34" source="trench_props/column_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="7.35" y="18.65" width="25.3" height="12.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="90">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="128" height="81" source="trench_props/stall_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="64" y="66">
    <polygon points="-31.1,-4.2 8.5,15.6 31.1,4.2 -8.5,-15.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="91">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="130" height="81" source="trench_props/stall_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="65" y="66">
    <polygon points="-8.5,15.6 31.1,-4.2 8.5,-15.6 -31.1,4.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="92">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="154" height="59" source="trench_props/washing.png" />
  <objectgroup draworder="index">
   <object id="1" x="28.85" y="47.65" width="9.1" height="4.5">
    <ellipse />
   </object>
   <object id="2" x="116.05" y="53.85" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="92" duration="380" />
   <frame tileid="93" duration="380" />
   <frame tileid="94" duration="380" />
   <frame tileid="95" duration="380" />
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="154" height="59" source="trench_props/washing.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="28.85" y="47.65" width="9.1" height="4.5">
    <ellipse />
   </object>
   <object id="2" x="116.05" y="53.85" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="94">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="154" height="59" source="trench_props/washing.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="28.85" y="47.65" width="9.1" height="4.5">
    <ellipse />
   </object>
   <object id="2" x="116.05" y="53.85" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="95">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="154" height="59" source="trench_props/washing.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="28.85" y="47.65" width="9.1" height="4.5">
    <ellipse />
   </object>
   <object id="2" x="116.05" y="53.85" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="96">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="62" height="46" source="trench_props/jars.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.9" y="22.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="97">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="32" source="trench_props/bench.png" />
  <objectgroup draworder="index">
   <object id="1" x="28" y="22">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="98">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="75" />
  </properties>
  <image width="300" height="150" source="trench_props/mosaic.png" />
 </tile>
 <tile id="99">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="23" />
  </properties>
  <image width="122" height="49" source="trench_props/tracks.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="172" height="104" source="trench_props/sluice_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="86" y="74">
    <polygon points="-62.4,-39.2 78.4,31.2 62.4,39.2 -78.4,-31.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="101">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="170" height="104" source="trench_props/sluice_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="85" y="74">
    <polygon points="62.4,-39.2 78.4,-31.2 -62.4,39.2 -78.4,31.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="102">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="138" height="95" source="trench_props/baleen_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="69" y="62">
    <polygon points="-62.4,-39.2 78.4,31.2 62.4,39.2 -78.4,-31.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="103">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="140" height="93" source="trench_props/baleen_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="70" y="60">
    <polygon points="62.4,-39.2 78.4,-31.2 -62.4,39.2 -78.4,31.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="104">
  <properties>
   <property name="foot" type="int" value="28" />
  </properties>
  <image width="144" height="127" source="trench_props/founder.png" />
  <objectgroup draworder="index">
   <object id="1" x="17.7" y="71.85" width="108.6" height="54.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="105">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="136" height="91" source="trench_props/empty_plinth.png" />
  <objectgroup draworder="index">
   <object id="1" x="0.1" y="24.05" width="135.8" height="67.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="106">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="31" />
  </properties>
  <image width="234" height="100" source="trench_props/plug.png" />
  <objectgroup draworder="index">
   <object id="1" x="67.2" y="44.1" width="99.6" height="49.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="107">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="132" height="68" source="trench_props/plughole.png" />
 </tile>
 <tile id="108">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="132" height="79" source="trench_props/clam.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.05" y="47.05" width="67.9" height="33.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="109">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="136" height="79" source="trench_props/great_conch.png" />
  <objectgroup draworder="index">
   <object id="1" x="68" y="61">
    <polygon points="-49.5,6.4 35.1,18.6 49.5,-6.4 -35.1,-18.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="110">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="414" height="195" source="trench_props/ship.png" />
  <objectgroup draworder="index">
   <object id="1" x="207" y="165">
    <polygon points="-74.7,19.6 84.4,-0.2 74.7,-19.6 -84.4,0.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="111">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="110" height="179" source="trench_props/anchor.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.9" y="164.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="111" duration="300" />
   <frame tileid="112" duration="300" />
   <frame tileid="113" duration="300" />
   <frame tileid="114" duration="300" />
   <frame tileid="115" duration="300" />
   <frame tileid="116" duration="300" />
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="110" height="179" source="trench_props/anchor.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.9" y="164.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="113">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="110" height="179" source="trench_props/anchor.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.9" y="164.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="114">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="110" height="179" source="trench_props/anchor.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.9" y="164.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="115">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="110" height="179" source="trench_props/anchor.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.9" y="164.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="116">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="110" height="179" source="trench_props/anchor.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.9" y="164.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="117" type="boat">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="88" height="54" source="trench_props/boat.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="37">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="118">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="42" height="26" source="trench_props/lobster_pot.png" />
  <objectgroup draworder="index">
   <object id="1" x="7.4" y="10.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="119">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="110" height="55" source="trench_props/buoy.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.65" y="35.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="120">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="30" height="10" source="trench_props/fish_bones.png" />
 </tile>
 <tile id="121">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="46" height="37" source="trench_props/kelp_0.png" />
 </tile>
 <tile id="122">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="30" height="14" source="trench_props/pebbles_0.png" />
 </tile>
 <tile id="123">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="16" height="10" source="trench_props/starfish_0.png" />
 </tile>
 <tile id="124">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="16" height="9" source="trench_props/shell_0.png" />
 </tile>
 <tile id="125">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="74" height="41" source="trench_props/kelp_1.png" />
 </tile>
 <tile id="126">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="26" height="15" source="trench_props/pebbles_1.png" />
 </tile>
 <tile id="127">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="16" height="10" source="trench_props/starfish_1.png" />
 </tile>
 <tile id="128">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="10" height="8" source="trench_props/shell_1.png" />
 </tile>
 <tile id="129">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="181" />
  </properties>
  <image width="724" height="362" source="trench_props/whirlpool.png" />
 </tile>
</tileset>
