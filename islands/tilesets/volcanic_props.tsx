<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="volcanic_props" tilewidth="440" tileheight="169" tilecount="183" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="206" height="154" source="volcanic_props/columns_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="70.4" y="116.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="182" height="129" source="volcanic_props/columns_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="58.4" y="91.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="172" height="117" source="volcanic_props/columns_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.4" y="79.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="138" height="101" source="volcanic_props/columns_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.4" y="63.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="126" height="89" source="volcanic_props/columns_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="30.4" y="51.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="112" height="75" source="volcanic_props/columns_5.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.4" y="37.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="100" height="61" source="volcanic_props/columns_6.png" />
  <objectgroup draworder="index">
   <object id="1" x="17.4" y="22.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="84" height="53" source="volcanic_props/columns_7.png" />
  <objectgroup draworder="index">
   <object id="1" x="9.4" y="15.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="80" height="48" source="volcanic_props/columns_8.png" />
  <objectgroup draworder="index">
   <object id="1" x="7.4" y="10.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="122" height="87" source="volcanic_props/molten_columns_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.75" y="56.9" width="52.5" height="26.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="94" height="68" source="volcanic_props/molten_columns_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="20.75" y="37.9" width="52.5" height="26.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="72" height="45" source="volcanic_props/molten_columns_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="9.75" y="14.9" width="52.5" height="26.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="30" height="18" source="volcanic_props/boulder_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.1" y="7.05" width="19.8" height="9.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="42" height="29" source="volcanic_props/boulder_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.6" y="12.3" width="30.8" height="15.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="64" height="36" source="volcanic_props/boulder_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.0" y="12.0" width="44.0" height="22.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="94" height="70" source="volcanic_props/sea_stack_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.35" y="38.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="15" duration="480" />
   <frame tileid="16" duration="480" />
   <frame tileid="17" duration="480" />
   <frame tileid="18" duration="480" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="94" height="70" source="volcanic_props/sea_stack_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.35" y="38.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="94" height="70" source="volcanic_props/sea_stack_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.35" y="38.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="94" height="70" source="volcanic_props/sea_stack_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.35" y="38.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="19">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="76" height="48" source="volcanic_props/sea_stack_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.35" y="16.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="19" duration="480" />
   <frame tileid="20" duration="480" />
   <frame tileid="21" duration="480" />
   <frame tileid="22" duration="480" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="76" height="48" source="volcanic_props/sea_stack_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.35" y="16.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="76" height="48" source="volcanic_props/sea_stack_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.35" y="16.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="76" height="48" source="volcanic_props/sea_stack_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.35" y="16.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="30" height="14" source="volcanic_props/clinker_0.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="26" height="15" source="volcanic_props/clinker_1.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="84" height="59" source="volcanic_props/obsidian_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.2" y="37.6" width="37.6" height="18.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="54" height="44" source="volcanic_props/obsidian_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="13.75" y="30.4" width="26.5" height="13.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="26" height="25" source="volcanic_props/obsidian_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.35" y="17.15" width="15.3" height="7.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="28">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="38" height="27" source="volcanic_props/sulphur_0.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="18" height="17" source="volcanic_props/sulphur_1.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="148" height="99" source="volcanic_props/charred_tree_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="65.85" y="86.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="140" height="86" source="volcanic_props/charred_tree_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="61.85" y="73.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="98" height="59" source="volcanic_props/charred_tree_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="40.85" y="46.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="60" height="46" source="volcanic_props/charred_tree_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.85" y="33.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="34">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="52" height="28" source="volcanic_props/crater_0.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="62" height="26" source="volcanic_props/crater_1.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="48" height="76" source="volcanic_props/fumarole_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.9" y="55.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="36" duration="190" />
   <frame tileid="37" duration="190" />
   <frame tileid="38" duration="190" />
   <frame tileid="39" duration="190" />
   <frame tileid="40" duration="190" />
   <frame tileid="41" duration="190" />
   <frame tileid="42" duration="190" />
   <frame tileid="43" duration="190" />
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="48" height="76" source="volcanic_props/fumarole_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.9" y="55.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="38">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="48" height="76" source="volcanic_props/fumarole_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.9" y="55.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="39">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="48" height="76" source="volcanic_props/fumarole_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.9" y="55.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="40">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="48" height="76" source="volcanic_props/fumarole_0.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.9" y="55.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="41">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="48" height="76" source="volcanic_props/fumarole_0.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.9" y="55.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="42">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="48" height="76" source="volcanic_props/fumarole_0.6.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.9" y="55.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="43">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="48" height="76" source="volcanic_props/fumarole_0.7.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.9" y="55.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="44">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="48" height="68" source="volcanic_props/fumarole_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.9" y="47.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="44" duration="220" />
   <frame tileid="45" duration="220" />
   <frame tileid="46" duration="220" />
   <frame tileid="47" duration="220" />
   <frame tileid="48" duration="220" />
   <frame tileid="49" duration="220" />
   <frame tileid="50" duration="220" />
   <frame tileid="51" duration="220" />
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="48" height="68" source="volcanic_props/fumarole_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.9" y="47.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="46">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="48" height="68" source="volcanic_props/fumarole_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.9" y="47.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="47">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="48" height="68" source="volcanic_props/fumarole_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.9" y="47.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="48">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="48" height="68" source="volcanic_props/fumarole_1.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.9" y="47.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="49">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="48" height="68" source="volcanic_props/fumarole_1.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.9" y="47.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="48" height="68" source="volcanic_props/fumarole_1.6.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.9" y="47.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="51">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="48" height="68" source="volcanic_props/fumarole_1.7.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.9" y="47.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="64" height="62" source="volcanic_props/steam.png" />
  <animation>
   <frame tileid="52" duration="190" />
   <frame tileid="53" duration="190" />
   <frame tileid="54" duration="190" />
   <frame tileid="55" duration="190" />
   <frame tileid="56" duration="190" />
   <frame tileid="57" duration="190" />
   <frame tileid="58" duration="190" />
   <frame tileid="59" duration="190" />
  </animation>
 </tile>
 <tile id="53">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="64" height="62" source="volcanic_props/steam.1.png" />
 </tile>
 <tile id="54">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="64" height="62" source="volcanic_props/steam.2.png" />
 </tile>
 <tile id="55">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="64" height="62" source="volcanic_props/steam.3.png" />
 </tile>
 <tile id="56">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="64" height="62" source="volcanic_props/steam.4.png" />
 </tile>
 <tile id="57">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="64" height="62" source="volcanic_props/steam.5.png" />
 </tile>
 <tile id="58">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="64" height="62" source="volcanic_props/steam.6.png" />
 </tile>
 <tile id="59">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="64" height="62" source="volcanic_props/steam.7.png" />
 </tile>
 <tile id="60">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="66" height="39" source="volcanic_props/vent_0.png" />
  <animation>
   <frame tileid="60" duration="220" />
   <frame tileid="61" duration="220" />
   <frame tileid="62" duration="220" />
   <frame tileid="63" duration="220" />
  </animation>
 </tile>
 <tile id="61">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="66" height="39" source="volcanic_props/vent_0.1.png" />
 </tile>
 <tile id="62">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="66" height="39" source="volcanic_props/vent_0.2.png" />
 </tile>
 <tile id="63">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="66" height="39" source="volcanic_props/vent_0.3.png" />
 </tile>
 <tile id="64">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="76" height="36" source="volcanic_props/vent_1.png" />
  <animation>
   <frame tileid="64" duration="220" />
   <frame tileid="65" duration="220" />
   <frame tileid="66" duration="220" />
   <frame tileid="67" duration="220" />
  </animation>
 </tile>
 <tile id="65">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="76" height="36" source="volcanic_props/vent_1.1.png" />
 </tile>
 <tile id="66">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="76" height="36" source="volcanic_props/vent_1.2.png" />
 </tile>
 <tile id="67">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="76" height="36" source="volcanic_props/vent_1.3.png" />
 </tile>
 <tile id="68">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="99" source="volcanic_props/lava_fall.png" />
  <animation>
   <frame tileid="68" duration="130" />
   <frame tileid="69" duration="130" />
   <frame tileid="70" duration="130" />
   <frame tileid="71" duration="130" />
   <frame tileid="72" duration="130" />
   <frame tileid="73" duration="130" />
   <frame tileid="74" duration="130" />
   <frame tileid="75" duration="130" />
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="99" source="volcanic_props/lava_fall.1.png" />
 </tile>
 <tile id="70">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="99" source="volcanic_props/lava_fall.2.png" />
 </tile>
 <tile id="71">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="99" source="volcanic_props/lava_fall.3.png" />
 </tile>
 <tile id="72">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="99" source="volcanic_props/lava_fall.4.png" />
 </tile>
 <tile id="73">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="99" source="volcanic_props/lava_fall.5.png" />
 </tile>
 <tile id="74">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="99" source="volcanic_props/lava_fall.6.png" />
 </tile>
 <tile id="75">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="99" source="volcanic_props/lava_fall.7.png" />
 </tile>
 <tile id="76">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="50" height="46" source="volcanic_props/brazier.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.95" y="34.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="76" duration="90" />
   <frame tileid="77" duration="90" />
   <frame tileid="78" duration="90" />
   <frame tileid="79" duration="90" />
   <frame tileid="80" duration="90" />
   <frame tileid="81" duration="90" />
   <frame tileid="82" duration="90" />
   <frame tileid="83" duration="90" />
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="50" height="46" source="volcanic_props/brazier.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.95" y="34.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="78">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="50" height="46" source="volcanic_props/brazier.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.95" y="34.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="79">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="50" height="46" source="volcanic_props/brazier.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.95" y="34.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="80">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="50" height="46" source="volcanic_props/brazier.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.95" y="34.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="81">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="50" height="46" source="volcanic_props/brazier.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.95" y="34.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="82">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="50" height="46" source="volcanic_props/brazier.6.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.95" y="34.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="83">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="50" height="46" source="volcanic_props/brazier.7.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.95" y="34.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="84">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="152" height="98" source="volcanic_props/fire_gate_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="65">
    <polygon points="-54.4,-33.6 67.2,27.2 54.4,33.6 -67.2,-27.2" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="84" duration="90" />
   <frame tileid="85" duration="90" />
   <frame tileid="86" duration="90" />
   <frame tileid="87" duration="90" />
   <frame tileid="88" duration="90" />
   <frame tileid="89" duration="90" />
   <frame tileid="90" duration="90" />
   <frame tileid="91" duration="90" />
  </animation>
 </tile>
 <tile id="85">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="152" height="98" source="volcanic_props/fire_gate_x.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="65">
    <polygon points="-54.4,-33.6 67.2,27.2 54.4,33.6 -67.2,-27.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="86">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="152" height="98" source="volcanic_props/fire_gate_x.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="65">
    <polygon points="-54.4,-33.6 67.2,27.2 54.4,33.6 -67.2,-27.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="87">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="152" height="98" source="volcanic_props/fire_gate_x.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="65">
    <polygon points="-54.4,-33.6 67.2,27.2 54.4,33.6 -67.2,-27.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="88">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="152" height="98" source="volcanic_props/fire_gate_x.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="65">
    <polygon points="-54.4,-33.6 67.2,27.2 54.4,33.6 -67.2,-27.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="89">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="152" height="98" source="volcanic_props/fire_gate_x.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="65">
    <polygon points="-54.4,-33.6 67.2,27.2 54.4,33.6 -67.2,-27.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="90">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="152" height="98" source="volcanic_props/fire_gate_x.6.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="65">
    <polygon points="-54.4,-33.6 67.2,27.2 54.4,33.6 -67.2,-27.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="91">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="152" height="98" source="volcanic_props/fire_gate_x.7.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="65">
    <polygon points="-54.4,-33.6 67.2,27.2 54.4,33.6 -67.2,-27.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="92">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="150" height="98" source="volcanic_props/fire_gate_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="75" y="65">
    <polygon points="54.4,-33.6 67.2,-27.2 -54.4,33.6 -67.2,27.2" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="92" duration="90" />
   <frame tileid="93" duration="90" />
   <frame tileid="94" duration="90" />
   <frame tileid="95" duration="90" />
   <frame tileid="96" duration="90" />
   <frame tileid="97" duration="90" />
   <frame tileid="98" duration="90" />
   <frame tileid="99" duration="90" />
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="150" height="98" source="volcanic_props/fire_gate_y.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="75" y="65">
    <polygon points="54.4,-33.6 67.2,-27.2 -54.4,33.6 -67.2,27.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="94">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="150" height="98" source="volcanic_props/fire_gate_y.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="75" y="65">
    <polygon points="54.4,-33.6 67.2,-27.2 -54.4,33.6 -67.2,27.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="95">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="150" height="98" source="volcanic_props/fire_gate_y.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="75" y="65">
    <polygon points="54.4,-33.6 67.2,-27.2 -54.4,33.6 -67.2,27.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="96">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="150" height="98" source="volcanic_props/fire_gate_y.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="75" y="65">
    <polygon points="54.4,-33.6 67.2,-27.2 -54.4,33.6 -67.2,27.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="97">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="150" height="98" source="volcanic_props/fire_gate_y.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="75" y="65">
    <polygon points="54.4,-33.6 67.2,-27.2 -54.4,33.6 -67.2,27.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="98">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="150" height="98" source="volcanic_props/fire_gate_y.6.png" />
  <objectgroup draworder="index">
   <object id="1" x="75" y="65">
    <polygon points="54.4,-33.6 67.2,-27.2 -54.4,33.6 -67.2,27.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="99">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="150" height="98" source="volcanic_props/fire_gate_y.7.png" />
  <objectgroup draworder="index">
   <object id="1" x="75" y="65">
    <polygon points="54.4,-33.6 67.2,-27.2 -54.4,33.6 -67.2,27.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="100">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="22" source="volcanic_props/skeleton_0.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="50" height="19" source="volcanic_props/skeleton_1.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="16" height="13" source="volcanic_props/skull.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="34" height="29" source="volcanic_props/skull_cairn.png" />
  <objectgroup draworder="index">
   <object id="1" x="3.4" y="15.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="104">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="44" height="30" source="volcanic_props/last_stand.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="144" height="75" source="volcanic_props/gibbet.png" />
  <objectgroup draworder="index">
   <object id="1" x="66.55" y="64.3" width="10.9" height="5.4">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="105" duration="260" />
   <frame tileid="106" duration="260" />
   <frame tileid="107" duration="260" />
   <frame tileid="108" duration="260" />
   <frame tileid="109" duration="260" />
   <frame tileid="110" duration="260" />
   <frame tileid="111" duration="260" />
   <frame tileid="112" duration="260" />
  </animation>
 </tile>
 <tile id="106">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="144" height="75" source="volcanic_props/gibbet.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="66.55" y="64.3" width="10.9" height="5.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="107">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="144" height="75" source="volcanic_props/gibbet.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="66.55" y="64.3" width="10.9" height="5.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="108">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="144" height="75" source="volcanic_props/gibbet.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="66.55" y="64.3" width="10.9" height="5.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="109">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="144" height="75" source="volcanic_props/gibbet.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="66.55" y="64.3" width="10.9" height="5.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="110">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="144" height="75" source="volcanic_props/gibbet.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="66.55" y="64.3" width="10.9" height="5.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="111">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="144" height="75" source="volcanic_props/gibbet.6.png" />
  <objectgroup draworder="index">
   <object id="1" x="66.55" y="64.3" width="10.9" height="5.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="112">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="144" height="75" source="volcanic_props/gibbet.7.png" />
  <objectgroup draworder="index">
   <object id="1" x="66.55" y="64.3" width="10.9" height="5.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="113">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="30" height="14" source="volcanic_props/burnt_charts_0.png" />
 </tile>
 <tile id="114">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="26" height="16" source="volcanic_props/burnt_charts_1.png" />
 </tile>
 <tile id="115">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="56" height="26" source="volcanic_props/burnt_charts_2.png" />
 </tile>
 <tile id="116">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="52" height="17" source="volcanic_props/notebooks_0.png" />
 </tile>
 <tile id="117">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="52" height="14" source="volcanic_props/notebooks_1.png" />
 </tile>
 <tile id="118">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="86" height="58" source="volcanic_props/wrecked_tent.png" />
  <objectgroup draworder="index">
   <object id="1" x="43" y="36">
    <polygon points="-0.8,-20.4 40.8,0.4 0.8,20.4 -40.8,-0.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="119">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="64" height="40" source="volcanic_props/theodolite.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.85" y="30.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="120">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="278" height="114" source="volcanic_props/dragon_skull.png" />
  <objectgroup draworder="index">
   <object id="1" x="110.95" y="84.95" width="56.1" height="28.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="121">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="196" height="47" source="volcanic_props/dragon_jaw.png" />
 </tile>
 <tile id="122">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="122" height="94" source="volcanic_props/dragon_ribs_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="27.25" y="63.1" width="67.5" height="33.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="123">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="116" height="83" source="volcanic_props/dragon_ribs_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="27.0" y="55.5" width="62.0" height="31.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="124">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="94" height="70" source="volcanic_props/dragon_ribs_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.5" y="46.25" width="55.0" height="27.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="125">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="80" height="54" source="volcanic_props/dragon_ribs_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.7" y="35.35" width="46.6" height="23.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="126">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="60" height="39" source="volcanic_props/dragon_ribs_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.85" y="23.45" width="38.3" height="19.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="127">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="138" height="59" source="volcanic_props/dragon_tail.png" />
  <objectgroup draworder="index">
   <object id="1" x="46.35" y="34.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="128">
  <properties>
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="130" height="79" source="volcanic_props/treasure_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.1" y="26.05" width="91.8" height="45.9">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="128" duration="170" />
   <frame tileid="129" duration="170" />
   <frame tileid="130" duration="170" />
   <frame tileid="131" duration="170" />
   <frame tileid="132" duration="170" />
   <frame tileid="133" duration="170" />
  </animation>
 </tile>
 <tile id="129">
  <properties>
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="130" height="79" source="volcanic_props/treasure_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.1" y="26.05" width="91.8" height="45.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="130">
  <properties>
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="130" height="79" source="volcanic_props/treasure_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.1" y="26.05" width="91.8" height="45.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="131">
  <properties>
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="130" height="79" source="volcanic_props/treasure_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.1" y="26.05" width="91.8" height="45.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="132">
  <properties>
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="130" height="79" source="volcanic_props/treasure_0.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.1" y="26.05" width="91.8" height="45.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="133">
  <properties>
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="130" height="79" source="volcanic_props/treasure_0.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.1" y="26.05" width="91.8" height="45.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="134">
  <properties>
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="108" height="78" source="volcanic_props/treasure_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.6" y="32.3" width="74.8" height="37.4">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="134" duration="193" />
   <frame tileid="135" duration="193" />
   <frame tileid="136" duration="193" />
   <frame tileid="137" duration="193" />
   <frame tileid="138" duration="193" />
   <frame tileid="139" duration="193" />
  </animation>
 </tile>
 <tile id="135">
  <properties>
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="108" height="78" source="volcanic_props/treasure_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.6" y="32.3" width="74.8" height="37.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="136">
  <properties>
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="108" height="78" source="volcanic_props/treasure_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.6" y="32.3" width="74.8" height="37.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="137">
  <properties>
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="108" height="78" source="volcanic_props/treasure_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.6" y="32.3" width="74.8" height="37.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="138">
  <properties>
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="108" height="78" source="volcanic_props/treasure_1.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.6" y="32.3" width="74.8" height="37.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="139">
  <properties>
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="108" height="78" source="volcanic_props/treasure_1.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.6" y="32.3" width="74.8" height="37.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="140">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="86" height="51" source="volcanic_props/treasure_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.4" y="16.7" width="61.2" height="30.6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="140" duration="216" />
   <frame tileid="141" duration="216" />
   <frame tileid="142" duration="216" />
   <frame tileid="143" duration="216" />
   <frame tileid="144" duration="216" />
   <frame tileid="145" duration="216" />
  </animation>
 </tile>
 <tile id="141">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="86" height="51" source="volcanic_props/treasure_2.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.4" y="16.7" width="61.2" height="30.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="142">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="86" height="51" source="volcanic_props/treasure_2.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.4" y="16.7" width="61.2" height="30.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="143">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="86" height="51" source="volcanic_props/treasure_2.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.4" y="16.7" width="61.2" height="30.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="144">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="86" height="51" source="volcanic_props/treasure_2.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.4" y="16.7" width="61.2" height="30.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="145">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="86" height="51" source="volcanic_props/treasure_2.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.4" y="16.7" width="61.2" height="30.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="146">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="72" height="39" source="volcanic_props/treasure_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.5" y="8.25" width="51.0" height="25.5">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="146" duration="239" />
   <frame tileid="147" duration="239" />
   <frame tileid="148" duration="239" />
   <frame tileid="149" duration="239" />
   <frame tileid="150" duration="239" />
   <frame tileid="151" duration="239" />
  </animation>
 </tile>
 <tile id="147">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="72" height="39" source="volcanic_props/treasure_3.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.5" y="8.25" width="51.0" height="25.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="148">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="72" height="39" source="volcanic_props/treasure_3.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.5" y="8.25" width="51.0" height="25.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="149">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="72" height="39" source="volcanic_props/treasure_3.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.5" y="8.25" width="51.0" height="25.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="150">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="72" height="39" source="volcanic_props/treasure_3.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.5" y="8.25" width="51.0" height="25.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="151">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="72" height="39" source="volcanic_props/treasure_3.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.5" y="8.25" width="51.0" height="25.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="152">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="62" height="42" source="volcanic_props/treasure_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.6" y="16.8" width="40.8" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="152" duration="262" />
   <frame tileid="153" duration="262" />
   <frame tileid="154" duration="262" />
   <frame tileid="155" duration="262" />
   <frame tileid="156" duration="262" />
   <frame tileid="157" duration="262" />
  </animation>
 </tile>
 <tile id="153">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="62" height="42" source="volcanic_props/treasure_4.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.6" y="16.8" width="40.8" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="154">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="62" height="42" source="volcanic_props/treasure_4.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.6" y="16.8" width="40.8" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="155">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="62" height="42" source="volcanic_props/treasure_4.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.6" y="16.8" width="40.8" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="156">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="62" height="42" source="volcanic_props/treasure_4.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.6" y="16.8" width="40.8" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="157">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="62" height="42" source="volcanic_props/treasure_4.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.6" y="16.8" width="40.8" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="158">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="38" height="30" source="volcanic_props/treasure_5.png" />
  <objectgroup draworder="index">
   <object id="1" x="6.25" y="13.6" width="25.5" height="12.8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="158" duration="285" />
   <frame tileid="159" duration="285" />
   <frame tileid="160" duration="285" />
   <frame tileid="161" duration="285" />
   <frame tileid="162" duration="285" />
   <frame tileid="163" duration="285" />
  </animation>
 </tile>
 <tile id="159">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="38" height="30" source="volcanic_props/treasure_5.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="6.25" y="13.6" width="25.5" height="12.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="160">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="38" height="30" source="volcanic_props/treasure_5.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="6.25" y="13.6" width="25.5" height="12.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="161">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="38" height="30" source="volcanic_props/treasure_5.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="6.25" y="13.6" width="25.5" height="12.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="162">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="38" height="30" source="volcanic_props/treasure_5.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="6.25" y="13.6" width="25.5" height="12.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="163">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="38" height="30" source="volcanic_props/treasure_5.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="6.25" y="13.6" width="25.5" height="12.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="164">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="82" />
  </properties>
  <image width="340" height="169" source="volcanic_props/compass_rose.png" />
 </tile>
 <tile id="165">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="176" height="125" source="volcanic_props/throne.png" />
  <objectgroup draworder="index">
   <object id="1" x="42.75" y="77.35" width="90.5" height="45.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="166">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="102" height="74" source="volcanic_props/banner.png" />
  <objectgroup draworder="index">
   <object id="1" x="47.4" y="69.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="166" duration="170" />
   <frame tileid="167" duration="170" />
   <frame tileid="168" duration="170" />
   <frame tileid="169" duration="170" />
   <frame tileid="170" duration="170" />
   <frame tileid="171" duration="170" />
  </animation>
 </tile>
 <tile id="167">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="102" height="74" source="volcanic_props/banner.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="47.4" y="69.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="168">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="102" height="74" source="volcanic_props/banner.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="47.4" y="69.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="169">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="102" height="74" source="volcanic_props/banner.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="47.4" y="69.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="170">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="102" height="74" source="volcanic_props/banner.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="47.4" y="69.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="171">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="102" height="74" source="volcanic_props/banner.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="47.4" y="69.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="172">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="112" height="87" source="volcanic_props/gun_ledge_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.4" y="49.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="173">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="96" height="78" source="volcanic_props/gun_ledge_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.4" y="40.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="174">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="28" />
  </properties>
  <image width="440" height="159" source="volcanic_props/flagship.png" />
  <objectgroup draworder="index">
   <object id="1" x="86.55" y="100.55" width="81.5" height="40.7">
    <ellipse />
   </object>
   <object id="2" x="117.45" y="103.95" width="81.5" height="40.7">
    <ellipse />
   </object>
   <object id="3" x="148.35" y="107.25" width="81.5" height="40.7">
    <ellipse />
   </object>
   <object id="4" x="179.25" y="110.65" width="81.5" height="40.7">
    <ellipse />
   </object>
   <object id="5" x="210.15" y="114.05" width="81.5" height="40.7">
    <ellipse />
   </object>
   <object id="6" x="241.05" y="117.35" width="81.5" height="40.7">
    <ellipse />
   </object>
   <object id="7" x="271.95" y="120.75" width="81.5" height="40.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="175" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="90" height="56" source="volcanic_props/boat_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="38">
    <polygon points="-14.4,-16.8 33.6,7.2 14.4,16.8 -33.6,-7.2" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="175" duration="480" />
   <frame tileid="176" duration="480" />
   <frame tileid="177" duration="480" />
   <frame tileid="178" duration="480" />
  </animation>
 </tile>
 <tile id="176" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="90" height="56" source="volcanic_props/boat_x.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="38">
    <polygon points="-14.4,-16.8 33.6,7.2 14.4,16.8 -33.6,-7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="177" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="90" height="56" source="volcanic_props/boat_x.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="38">
    <polygon points="-14.4,-16.8 33.6,7.2 14.4,16.8 -33.6,-7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="178" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="90" height="56" source="volcanic_props/boat_x.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="38">
    <polygon points="-14.4,-16.8 33.6,7.2 14.4,16.8 -33.6,-7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="179" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="88" height="56" source="volcanic_props/boat_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="179" duration="480" />
   <frame tileid="180" duration="480" />
   <frame tileid="181" duration="480" />
   <frame tileid="182" duration="480" />
  </animation>
 </tile>
 <tile id="180" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="88" height="56" source="volcanic_props/boat_y.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="181" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="88" height="56" source="volcanic_props/boat_y.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="182" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="88" height="56" source="volcanic_props/boat_y.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
</tileset>
