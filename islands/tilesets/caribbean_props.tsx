<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caribbean_props" tilewidth="360" tileheight="176" tilecount="192" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="246" height="140" source="caribbean_props/palm_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="115.75" y="115.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="480" />
   <frame tileid="1" duration="480" />
   <frame tileid="2" duration="480" />
   <frame tileid="3" duration="480" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="246" height="140" source="caribbean_props/palm_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="115.75" y="115.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="246" height="140" source="caribbean_props/palm_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="115.75" y="115.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="246" height="140" source="caribbean_props/palm_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="115.75" y="115.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="146" height="132" source="caribbean_props/palm_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="65.75" y="107.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="4" duration="480" />
   <frame tileid="5" duration="480" />
   <frame tileid="6" duration="480" />
   <frame tileid="7" duration="480" />
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="146" height="132" source="caribbean_props/palm_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="65.75" y="107.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="146" height="132" source="caribbean_props/palm_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="65.75" y="107.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="146" height="132" source="caribbean_props/palm_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="65.75" y="107.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="208" height="155" source="caribbean_props/palm_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="96.75" y="129.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="8" duration="480" />
   <frame tileid="9" duration="480" />
   <frame tileid="10" duration="480" />
   <frame tileid="11" duration="480" />
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="208" height="155" source="caribbean_props/palm_2.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="96.75" y="129.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="208" height="155" source="caribbean_props/palm_2.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="96.75" y="129.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="208" height="155" source="caribbean_props/palm_2.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="96.75" y="129.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="248" height="121" source="caribbean_props/palm_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="116.75" y="97.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="12" duration="480" />
   <frame tileid="13" duration="480" />
   <frame tileid="14" duration="480" />
   <frame tileid="15" duration="480" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="248" height="121" source="caribbean_props/palm_3.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="116.75" y="97.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="248" height="121" source="caribbean_props/palm_3.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="116.75" y="97.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="248" height="121" source="caribbean_props/palm_3.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="116.75" y="97.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="124" height="90" source="caribbean_props/palm_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="54.75" y="68.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="16" duration="480" />
   <frame tileid="17" duration="480" />
   <frame tileid="18" duration="480" />
   <frame tileid="19" duration="480" />
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="124" height="90" source="caribbean_props/palm_4.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="54.75" y="68.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="124" height="90" source="caribbean_props/palm_4.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="54.75" y="68.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="19">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="124" height="90" source="caribbean_props/palm_4.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="54.75" y="68.4" width="14.5" height="7.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="20">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="206" height="125" source="caribbean_props/tree_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="89.4" y="103.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="232" height="138" source="caribbean_props/tree_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="102.4" y="115.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="180" height="115" source="caribbean_props/tree_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="76.4" y="93.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="204" height="119" source="caribbean_props/tree_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="88.4" y="97.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="60" height="42" source="caribbean_props/bush_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.4" y="19.2" width="35.2" height="17.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="56" height="38" source="caribbean_props/bush_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.8" y="17.4" width="30.4" height="15.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="80" height="44" source="caribbean_props/bush_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.2" y="21.6" width="33.6" height="16.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="36" source="caribbean_props/bush_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="11.6" y="16.8" width="28.8" height="14.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="28">
  <properties>
   <property name="foot" type="int" value="23" />
  </properties>
  <image width="98" height="72" source="caribbean_props/bush_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="20.2" y="34.6" width="57.6" height="28.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="29">
  <properties>
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="92" height="66" source="caribbean_props/bush_5.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.8" y="30.4" width="54.4" height="27.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="30">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="82" height="56" source="caribbean_props/bush_6.png" />
  <objectgroup draworder="index">
   <object id="1" x="17.0" y="25.0" width="48.0" height="24.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="46" height="28" source="caribbean_props/fern_0.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="58" height="33" source="caribbean_props/fern_1.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="58" height="38" source="caribbean_props/fern_2.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="62" height="38" source="caribbean_props/broadleaf_0.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="74" height="49" source="caribbean_props/broadleaf_1.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="60" height="47" source="caribbean_props/broadleaf_2.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="30" height="14" source="caribbean_props/tuft_0.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="28" height="16" source="caribbean_props/tuft_1.png" />
 </tile>
 <tile id="39">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="34" height="15" source="caribbean_props/tuft_2.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="38" height="18" source="caribbean_props/tuft_3.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="30" height="15" source="caribbean_props/flowers_0.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="28" height="14" source="caribbean_props/flowers_1.png" />
 </tile>
 <tile id="43">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="32" height="15" source="caribbean_props/flowers_2.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="34" height="17" source="caribbean_props/flowers_3.png" />
 </tile>
 <tile id="45">
  <properties>
   <property name="blocks" value="feet" />
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="32" height="21" source="caribbean_props/rock_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.0" y="8.5" width="22.0" height="11.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="46">
  <properties>
   <property name="blocks" value="feet" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="46" height="32" source="caribbean_props/rock_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.4" y="13.2" width="35.2" height="17.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="47">
  <properties>
   <property name="blocks" value="feet" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="42" height="24" source="caribbean_props/rock_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="6.7" y="7.85" width="28.6" height="14.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="48">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="60" height="40" source="caribbean_props/rock_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="6.9" y="14.45" width="46.2" height="23.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="49">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="102" height="54" source="caribbean_props/rock_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.1" y="20.05" width="63.8" height="31.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="48" height="28" source="caribbean_props/sea_rock_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="14.0" y="11.0" width="20.0" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="50" duration="480" />
   <frame tileid="51" duration="480" />
   <frame tileid="52" duration="480" />
   <frame tileid="53" duration="480" />
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="48" height="28" source="caribbean_props/sea_rock_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="14.0" y="11.0" width="20.0" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="48" height="28" source="caribbean_props/sea_rock_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="14.0" y="11.0" width="20.0" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="48" height="28" source="caribbean_props/sea_rock_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="14.0" y="11.0" width="20.0" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="54">
  <properties>
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="66" height="38" source="caribbean_props/sea_rock_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.0" y="13.5" width="34.0" height="17.0">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="54" duration="480" />
   <frame tileid="55" duration="480" />
   <frame tileid="56" duration="480" />
   <frame tileid="57" duration="480" />
  </animation>
 </tile>
 <tile id="55">
  <properties>
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="66" height="38" source="caribbean_props/sea_rock_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.0" y="13.5" width="34.0" height="17.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="56">
  <properties>
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="66" height="38" source="caribbean_props/sea_rock_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.0" y="13.5" width="34.0" height="17.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="57">
  <properties>
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="66" height="38" source="caribbean_props/sea_rock_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.0" y="13.5" width="34.0" height="17.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="58">
  <properties>
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="92" height="61" source="caribbean_props/sea_rock_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.0" y="25.5" width="54.0" height="27.0">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="58" duration="480" />
   <frame tileid="59" duration="480" />
   <frame tileid="60" duration="480" />
   <frame tileid="61" duration="480" />
  </animation>
 </tile>
 <tile id="59">
  <properties>
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="92" height="61" source="caribbean_props/sea_rock_2.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.0" y="25.5" width="54.0" height="27.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <properties>
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="92" height="61" source="caribbean_props/sea_rock_2.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.0" y="25.5" width="54.0" height="27.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="61">
  <properties>
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="92" height="61" source="caribbean_props/sea_rock_2.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.0" y="25.5" width="54.0" height="27.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="62">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="152" height="114" source="caribbean_props/cliff_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="42.05" y="76.05" width="67.9" height="33.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="63">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="144" height="114" source="caribbean_props/cliff_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.05" y="76.05" width="67.9" height="33.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="64">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="144" height="111" source="caribbean_props/cliff_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.05" y="73.05" width="67.9" height="33.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="156" height="119" source="caribbean_props/cliff_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="44.05" y="81.05" width="67.9" height="33.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="146" height="113" source="caribbean_props/cliff_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="39.05" y="75.05" width="67.9" height="33.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="67">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="122" height="95" source="caribbean_props/cliff_5.png" />
  <objectgroup draworder="index">
   <object id="1" x="27.05" y="57.05" width="67.9" height="33.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="68">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="98" height="78" source="caribbean_props/cliff_6.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.05" y="40.05" width="67.9" height="33.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="69">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="105" source="caribbean_props/waterfall.png" />
  <animation>
   <frame tileid="69" duration="100" />
   <frame tileid="70" duration="100" />
   <frame tileid="71" duration="100" />
   <frame tileid="72" duration="100" />
   <frame tileid="73" duration="100" />
   <frame tileid="74" duration="100" />
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="105" source="caribbean_props/waterfall.1.png" />
 </tile>
 <tile id="71">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="105" source="caribbean_props/waterfall.2.png" />
 </tile>
 <tile id="72">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="105" source="caribbean_props/waterfall.3.png" />
 </tile>
 <tile id="73">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="105" source="caribbean_props/waterfall.4.png" />
 </tile>
 <tile id="74">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="105" source="caribbean_props/waterfall.5.png" />
 </tile>
 <tile id="75" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="88" height="56" source="caribbean_props/boat_afloat.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="75" duration="480" />
   <frame tileid="76" duration="480" />
   <frame tileid="77" duration="480" />
   <frame tileid="78" duration="480" />
  </animation>
 </tile>
 <tile id="76" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="88" height="56" source="caribbean_props/boat_afloat.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="77" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="88" height="56" source="caribbean_props/boat_afloat.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="78" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="88" height="56" source="caribbean_props/boat_afloat.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="79" type="boat">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="88" height="49" source="caribbean_props/boat_beached.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="34">
    <polygon points="-14.4,-16.8 33.6,7.2 14.4,16.8 -33.6,-7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="80">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="110" height="59" source="caribbean_props/pier_0.png" />
 </tile>
 <tile id="81">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="108" height="59" source="caribbean_props/pier_1.png" />
 </tile>
 <tile id="82">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="26" height="19" source="caribbean_props/bollard.png" />
  <objectgroup draworder="index">
   <object id="1" x="9.4" y="14.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="83">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="31" />
  </properties>
  <image width="360" height="176" source="caribbean_props/wreck_bow.png" />
  <objectgroup draworder="index">
   <object id="1" x="107.25" y="126.25" width="81.5" height="40.7">
    <ellipse />
   </object>
   <object id="2" x="155.0" y="126.1" width="72.4" height="36.2">
    <ellipse />
   </object>
   <object id="3" x="201.25" y="130.0" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="84">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="78" height="72" source="caribbean_props/wreck_ribs_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.65" y="46.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="85">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="62" height="68" source="caribbean_props/wreck_ribs_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.65" y="42.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="86">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="82" height="34" source="caribbean_props/wreck_ribs_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="20.65" y="11.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="87">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="80" height="43" source="caribbean_props/fallen_mast.png" />
  <objectgroup draworder="index">
   <object id="1" x="40" y="25">
    <polygon points="-27.2,-18.4 36.8,13.6 27.2,18.4 -36.8,-13.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="88">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="42" height="29" source="caribbean_props/barrel.png" />
  <objectgroup draworder="index">
   <object id="1" x="11.05" y="19.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="89">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="38" height="25" source="caribbean_props/barrel_toppled.png" />
  <objectgroup draworder="index">
   <object id="1" x="7.7" y="13.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="90">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="50" height="33" source="caribbean_props/crate.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.35" y="18.65" width="25.3" height="12.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="91">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="68" height="54" source="caribbean_props/cargo.png" />
  <objectgroup draworder="index">
   <object id="1" x="9.1" y="31.55" width="49.8" height="24.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="92">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="23" />
  </properties>
  <image width="110" height="80" source="caribbean_props/tent.png" />
  <objectgroup draworder="index">
   <object id="1" x="55" y="57">
    <polygon points="-0.8,-21.2 42.4,0.4 0.8,21.2 -42.4,-0.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="93">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="40" height="44" source="caribbean_props/campfire.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.8" y="25.4" width="34.4" height="17.2">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="93" duration="110" />
   <frame tileid="94" duration="110" />
   <frame tileid="95" duration="110" />
   <frame tileid="96" duration="110" />
   <frame tileid="97" duration="110" />
   <frame tileid="98" duration="110" />
  </animation>
 </tile>
 <tile id="94">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="40" height="44" source="caribbean_props/campfire.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.8" y="25.4" width="34.4" height="17.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="95">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="40" height="44" source="caribbean_props/campfire.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.8" y="25.4" width="34.4" height="17.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="96">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="40" height="44" source="caribbean_props/campfire.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.8" y="25.4" width="34.4" height="17.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="97">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="40" height="44" source="caribbean_props/campfire.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.8" y="25.4" width="34.4" height="17.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="98">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="40" height="44" source="caribbean_props/campfire.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.8" y="25.4" width="34.4" height="17.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="99">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="50" height="49" source="caribbean_props/torch.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.4" y="45.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="99" duration="110" />
   <frame tileid="100" duration="110" />
   <frame tileid="101" duration="110" />
   <frame tileid="102" duration="110" />
   <frame tileid="103" duration="110" />
   <frame tileid="104" duration="110" />
  </animation>
 </tile>
 <tile id="100">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="50" height="49" source="caribbean_props/torch.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.4" y="45.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="101">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="50" height="49" source="caribbean_props/torch.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.4" y="45.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="102">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="50" height="49" source="caribbean_props/torch.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.4" y="45.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="103">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="50" height="49" source="caribbean_props/torch.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.4" y="45.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="104">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="50" height="49" source="caribbean_props/torch.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.4" y="45.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="105">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="62" height="32" source="caribbean_props/cannon.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.0" y="11.5" width="38.0" height="19.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="106">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="92" height="51" source="caribbean_props/anchor.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.4" y="40.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="107">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="64" height="37" source="caribbean_props/signpost.png" />
  <objectgroup draworder="index">
   <object id="1" x="27.45" y="32.75" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="108">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="126" height="62" source="caribbean_props/flag.png" />
  <objectgroup draworder="index">
   <object id="1" x="59.4" y="57.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="108" duration="180" />
   <frame tileid="109" duration="180" />
   <frame tileid="110" duration="180" />
   <frame tileid="111" duration="180" />
  </animation>
 </tile>
 <tile id="109">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="126" height="62" source="caribbean_props/flag.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="59.4" y="57.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="110">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="126" height="62" source="caribbean_props/flag.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="59.4" y="57.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="111">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="126" height="62" source="caribbean_props/flag.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="59.4" y="57.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="112">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="148" height="108" source="caribbean_props/idol.png" />
  <objectgroup draworder="index">
   <object id="1" x="35.55" y="68.75" width="76.9" height="38.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="113">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="68" height="50" source="caribbean_props/pillar_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.35" y="35.65" width="25.3" height="12.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="114">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="52" height="39" source="caribbean_props/pillar_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="13.35" y="24.65" width="25.3" height="12.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="115">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="42" height="29" source="caribbean_props/pillar_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="8.35" y="14.65" width="25.3" height="12.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="116">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="21" source="caribbean_props/skeleton.png" />
 </tile>
 <tile id="117">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="52" height="20" source="caribbean_props/driftwood_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="14.7" y="7.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="118">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="62" height="21" source="caribbean_props/driftwood_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.7" y="8.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="119">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="48" height="29" source="caribbean_props/log.png" />
  <objectgroup draworder="index">
   <object id="1" x="24" y="19">
    <polygon points="-12,-10 20,6 12,10 -20,-6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="120">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="142" height="81" source="caribbean_props/fallen_trunk.png" />
  <objectgroup draworder="index">
   <object id="1" x="71" y="51">
    <polygon points="-41.6,-30.4 60.8,20.8 41.6,30.4 -60.8,-20.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="121">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="16" height="10" source="caribbean_props/starfish_0.png" />
 </tile>
 <tile id="122">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="16" height="10" source="caribbean_props/starfish_1.png" />
 </tile>
 <tile id="123">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="10" height="8" source="caribbean_props/shell_0.png" />
 </tile>
 <tile id="124">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="10" height="8" source="caribbean_props/shell_1.png" />
 </tile>
 <tile id="125">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="16" height="9" source="caribbean_props/shell_2.png" />
 </tile>
 <tile id="126">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="30" height="14" source="caribbean_props/pebbles_0.png" />
 </tile>
 <tile id="127">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="26" height="15" source="caribbean_props/pebbles_1.png" />
 </tile>
 <tile id="128">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="18" height="12" source="caribbean_props/coconuts.png" />
 </tile>
 <tile id="129">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="36" height="11" source="caribbean_props/seaweed_0.png" />
 </tile>
 <tile id="130">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="30" height="10" source="caribbean_props/seaweed_1.png" />
 </tile>
 <tile id="131">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="94" height="29" source="caribbean_props/reef_0.png" />
 </tile>
 <tile id="132">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="80" height="36" source="caribbean_props/reef_1.png" />
 </tile>
 <tile id="133">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="68" height="34" source="caribbean_props/reef_2.png" />
 </tile>
 <tile id="134">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="36" height="25" source="caribbean_props/coral_0.png" />
 </tile>
 <tile id="135">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="42" height="25" source="caribbean_props/coral_1.png" />
 </tile>
 <tile id="136">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="27" source="caribbean_props/shoal_0.png" />
  <animation>
   <frame tileid="136" duration="120" />
   <frame tileid="137" duration="120" />
   <frame tileid="138" duration="120" />
   <frame tileid="139" duration="120" />
   <frame tileid="140" duration="120" />
   <frame tileid="141" duration="120" />
   <frame tileid="142" duration="120" />
   <frame tileid="143" duration="120" />
  </animation>
 </tile>
 <tile id="137">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="27" source="caribbean_props/shoal_0.1.png" />
 </tile>
 <tile id="138">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="27" source="caribbean_props/shoal_0.2.png" />
 </tile>
 <tile id="139">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="27" source="caribbean_props/shoal_0.3.png" />
 </tile>
 <tile id="140">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="27" source="caribbean_props/shoal_0.4.png" />
 </tile>
 <tile id="141">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="27" source="caribbean_props/shoal_0.5.png" />
 </tile>
 <tile id="142">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="27" source="caribbean_props/shoal_0.6.png" />
 </tile>
 <tile id="143">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="27" source="caribbean_props/shoal_0.7.png" />
 </tile>
 <tile id="144">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="caribbean_props/shoal_1.png" />
  <animation>
   <frame tileid="144" duration="120" />
   <frame tileid="145" duration="120" />
   <frame tileid="146" duration="120" />
   <frame tileid="147" duration="120" />
   <frame tileid="148" duration="120" />
   <frame tileid="149" duration="120" />
   <frame tileid="150" duration="120" />
   <frame tileid="151" duration="120" />
  </animation>
 </tile>
 <tile id="145">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="caribbean_props/shoal_1.1.png" />
 </tile>
 <tile id="146">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="caribbean_props/shoal_1.2.png" />
 </tile>
 <tile id="147">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="caribbean_props/shoal_1.3.png" />
 </tile>
 <tile id="148">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="caribbean_props/shoal_1.4.png" />
 </tile>
 <tile id="149">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="caribbean_props/shoal_1.5.png" />
 </tile>
 <tile id="150">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="caribbean_props/shoal_1.6.png" />
 </tile>
 <tile id="151">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="caribbean_props/shoal_1.7.png" />
 </tile>
 <tile id="152">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="124" height="52" source="caribbean_props/whale_skull.png" />
  <objectgroup draworder="index">
   <object id="1" x="37.1" y="26.55" width="49.8" height="24.9">
    <ellipse />
   </object>
   <object id="2" x="77.2" y="37.0" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="153">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="88" height="84" source="caribbean_props/whale_rib_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="25.9" y="60.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="154">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="72" height="70" source="caribbean_props/whale_rib_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="17.9" y="48.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="155">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="48" height="51" source="caribbean_props/whale_rib_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.9" y="32.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="156">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="94" height="48" source="caribbean_props/drying_rack.png" />
  <objectgroup draworder="index">
   <object id="1" x="20.6" y="32.2" width="27.2" height="13.6">
    <ellipse />
   </object>
   <object id="2" x="46.2" y="32.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="157">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="64" height="28" source="caribbean_props/flagstones_0.png" />
 </tile>
 <tile id="158">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="76" height="36" source="caribbean_props/creeper_0.png" />
 </tile>
 <tile id="159">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="50" height="24" source="caribbean_props/footprints_0.png" />
 </tile>
 <tile id="160">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="64" height="34" source="caribbean_props/flagstones_1.png" />
 </tile>
 <tile id="161">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="74" height="29" source="caribbean_props/creeper_1.png" />
 </tile>
 <tile id="162">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="66" height="8" source="caribbean_props/footprints_1.png" />
 </tile>
 <tile id="163">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="62" height="20" source="caribbean_props/flagstones_2.png" />
 </tile>
 <tile id="164">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="64" height="30" source="caribbean_props/creeper_2.png" />
 </tile>
 <tile id="165">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="60" height="18" source="caribbean_props/footprints_2.png" />
 </tile>
 <tile id="166">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="30" height="16" source="caribbean_props/lilies_0.png" />
 </tile>
 <tile id="167">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_0.png" />
  <animation>
   <frame tileid="167" duration="130" />
   <frame tileid="168" duration="130" />
   <frame tileid="169" duration="130" />
   <frame tileid="170" duration="130" />
   <frame tileid="171" duration="130" />
   <frame tileid="172" duration="130" />
   <frame tileid="173" duration="130" />
   <frame tileid="174" duration="130" />
   <frame tileid="175" duration="130" />
   <frame tileid="176" duration="130" />
   <frame tileid="177" duration="130" />
   <frame tileid="178" duration="130" />
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_0.1.png" />
 </tile>
 <tile id="169">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_0.2.png" />
 </tile>
 <tile id="170">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_0.3.png" />
 </tile>
 <tile id="171">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_0.4.png" />
 </tile>
 <tile id="172">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_0.5.png" />
 </tile>
 <tile id="173">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_0.6.png" />
 </tile>
 <tile id="174">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_0.7.png" />
 </tile>
 <tile id="175">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_0.8.png" />
 </tile>
 <tile id="176">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_0.9.png" />
 </tile>
 <tile id="177">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_0.10.png" />
 </tile>
 <tile id="178">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_0.11.png" />
 </tile>
 <tile id="179">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="30" height="16" source="caribbean_props/lilies_1.png" />
 </tile>
 <tile id="180">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_1.png" />
  <animation>
   <frame tileid="180" duration="130" />
   <frame tileid="181" duration="130" />
   <frame tileid="182" duration="130" />
   <frame tileid="183" duration="130" />
   <frame tileid="184" duration="130" />
   <frame tileid="185" duration="130" />
   <frame tileid="186" duration="130" />
   <frame tileid="187" duration="130" />
   <frame tileid="188" duration="130" />
   <frame tileid="189" duration="130" />
   <frame tileid="190" duration="130" />
   <frame tileid="191" duration="130" />
  </animation>
 </tile>
 <tile id="181">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_1.1.png" />
 </tile>
 <tile id="182">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_1.2.png" />
 </tile>
 <tile id="183">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_1.3.png" />
 </tile>
 <tile id="184">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_1.4.png" />
 </tile>
 <tile id="185">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_1.5.png" />
 </tile>
 <tile id="186">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_1.6.png" />
 </tile>
 <tile id="187">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_1.7.png" />
 </tile>
 <tile id="188">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_1.8.png" />
 </tile>
 <tile id="189">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_1.9.png" />
 </tile>
 <tile id="190">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_1.10.png" />
 </tile>
 <tile id="191">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="32" height="30" source="caribbean_props/butterflies_1.11.png" />
 </tile>
</tileset>
