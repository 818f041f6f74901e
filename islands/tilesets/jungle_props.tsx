<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="jungle_props" tilewidth="414" tileheight="236" tilecount="309" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="402" height="228" source="jungle_props/giant_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="164.8" y="179.9" width="72.4" height="36.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="29" />
  </properties>
  <image width="408" height="236" source="jungle_props/giant_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="167.8" y="188.9" width="72.4" height="36.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="29" />
  </properties>
  <image width="414" height="233" source="jungle_props/giant_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="170.8" y="185.9" width="72.4" height="36.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="232" height="135" source="jungle_props/understorey_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="102.4" y="111.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="204" height="125" source="jungle_props/understorey_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="88.4" y="101.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="248" height="152" source="jungle_props/understorey_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="110.4" y="126.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="60" height="42" source="jungle_props/shrub_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="14.6" y="20.3" width="30.8" height="15.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="70" height="48" source="jungle_props/shrub_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.2" y="23.6" width="33.6" height="16.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="58" height="39" source="jungle_props/shrub_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.0" y="19.0" width="28.0" height="14.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="114" height="76" source="jungle_props/shrub_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.0" y="37.0" width="56.0" height="28.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="foot" type="int" value="23" />
  </properties>
  <image width="98" height="72" source="jungle_props/shrub_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.8" y="36.4" width="50.4" height="25.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="130" height="93" source="jungle_props/shrub_5.png" />
  <objectgroup draworder="index">
   <object id="1" x="31.4" y="46.2" width="67.2" height="33.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="30" source="jungle_props/bracken_0.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="76" height="45" source="jungle_props/bracken_1.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="94" height="60" source="jungle_props/bracken_2.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="46" height="34" source="jungle_props/bracken_3.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="100" height="61" source="jungle_props/taro_0.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="104" height="68" source="jungle_props/taro_1.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="68" height="45" source="jungle_props/taro_2.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="72" height="56" source="jungle_props/taro_3.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="32" height="14" source="jungle_props/sedge_0.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="46" height="24" source="jungle_props/sedge_1.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="148" height="90" source="jungle_props/toadstool_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="57.0" y="65.5" width="34.0" height="17.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="102" height="72" source="jungle_props/toadstool_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="37.5" y="52.25" width="27.0" height="13.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="98" height="60" source="jungle_props/toadstool_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.0" y="43.5" width="22.0" height="11.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="70" height="49" source="jungle_props/toadstool_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="26.0" y="35.5" width="18.0" height="9.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="32" height="21" source="jungle_props/buttons_0.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="28" height="21" source="jungle_props/buttons_1.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="32" height="21" source="jungle_props/buttons_2.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="72" height="38" source="jungle_props/rafflesia.png" />
  <objectgroup draworder="index">
   <object id="1" x="11.1" y="11.55" width="49.8" height="24.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="30">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="112" height="82" source="jungle_props/bloom_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="46.95" y="64.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="114" height="81" source="jungle_props/bloom_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="47.95" y="64.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="112" height="82" source="jungle_props/bloom_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="46.95" y="64.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="74" height="27" source="jungle_props/pads_0.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="68" height="28" source="jungle_props/pads_1.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="56" height="26" source="jungle_props/pads_2.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="jungle_props/fireflies.png" />
  <animation>
   <frame tileid="36" duration="180" />
   <frame tileid="37" duration="180" />
   <frame tileid="38" duration="180" />
   <frame tileid="39" duration="180" />
   <frame tileid="40" duration="180" />
   <frame tileid="41" duration="180" />
   <frame tileid="42" duration="180" />
   <frame tileid="43" duration="180" />
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="jungle_props/fireflies.1.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="jungle_props/fireflies.2.png" />
 </tile>
 <tile id="39">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="jungle_props/fireflies.3.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="jungle_props/fireflies.4.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="jungle_props/fireflies.5.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="jungle_props/fireflies.6.png" />
 </tile>
 <tile id="43">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="jungle_props/fireflies.7.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="64" />
  </properties>
  <image width="288" height="197" source="jungle_props/pyramid.png" />
  <objectgroup draworder="index">
   <object id="1" x="35.4" y="78.7" width="217.2" height="108.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="45">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="184" height="96" source="jungle_props/arch.png" />
  <objectgroup draworder="index">
   <object id="1" x="111.1" y="83.95" width="22.6" height="11.3">
    <ellipse />
   </object>
   <object id="2" x="50.3" y="72.75" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="46">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="204" height="119" source="jungle_props/stone_head.png" />
  <objectgroup draworder="index">
   <object id="1" x="52.2" y="67.1" width="99.6" height="49.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="47">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="116" height="80" source="jungle_props/column_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="44.4" y="64.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="48">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="86" height="57" source="jungle_props/column_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.4" y="41.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="49">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="76" height="62" source="jungle_props/ruin_x_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="38" y="51">
    <polygon points="-10.4,-10.8 21.6,5.2 10.4,10.8 -21.6,-5.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="86" height="49" source="jungle_props/ruin_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="43" y="38">
    <polygon points="-10.4,-10.8 21.6,5.2 10.4,10.8 -21.6,-5.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="51">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="58" height="63" source="jungle_props/ruin_x_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="29" y="52">
    <polygon points="-10.4,-10.8 21.6,5.2 10.4,10.8 -21.6,-5.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="76" height="52" source="jungle_props/ruin_y_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="38" y="41">
    <polygon points="10.4,-10.8 21.6,-5.2 -10.4,10.8 -21.6,5.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="88" height="56" source="jungle_props/ruin_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="45">
    <polygon points="10.4,-10.8 21.6,-5.2 -10.4,10.8 -21.6,5.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="54">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="58" height="52" source="jungle_props/ruin_y_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="29" y="41">
    <polygon points="10.4,-10.8 21.6,-5.2 -10.4,10.8 -21.6,5.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="55">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="80" height="55" source="jungle_props/palisade_x_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="40" y="45">
    <polygon points="-10.4,-10.8 21.6,5.2 10.4,10.8 -21.6,-5.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="56">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="72" height="55" source="jungle_props/palisade_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36" y="45">
    <polygon points="-10.4,-10.8 21.6,5.2 10.4,10.8 -21.6,-5.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="57">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="78" height="57" source="jungle_props/palisade_y_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="39" y="47">
    <polygon points="10.4,-10.8 21.6,-5.2 -10.4,10.8 -21.6,5.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="58">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="74" height="55" source="jungle_props/palisade_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="37" y="45">
    <polygon points="10.4,-10.8 21.6,-5.2 -10.4,10.8 -21.6,5.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="59">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="146" height="86" source="jungle_props/gate.png" />
  <objectgroup draworder="index">
   <object id="1" x="73" y="61">
    <polygon points="-46.4,-31.2 62.4,23.2 46.4,31.2 -62.4,-23.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="88" height="71" source="jungle_props/gatepost.png" />
  <objectgroup draworder="index">
   <object id="1" x="35.85" y="61.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="61">
  <properties>
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="218" height="139" source="jungle_props/watchtower.png" />
  <objectgroup draworder="index">
   <object id="1" x="109" y="117">
    <polygon points="0,-19.2 38.4,0 0,19.2 -38.4,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="62">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="28" height="22" source="jungle_props/cannonballs.png" />
  <objectgroup draworder="index">
   <object id="1" x="4.95" y="11.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="63">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="110" height="59" source="jungle_props/bridge_0.png" />
 </tile>
 <tile id="64">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="112" height="59" source="jungle_props/bridge_1.png" />
 </tile>
 <tile id="500">
  <image width="64" height="32" source="jungle_props/ground/500.png" />
 </tile>
 <tile id="501">
  <image width="64" height="32" source="jungle_props/ground/501.png" />
 </tile>
 <tile id="502">
  <image width="64" height="32" source="jungle_props/ground/502.png" />
 </tile>
 <tile id="503">
  <image width="64" height="32" source="jungle_props/ground/503.png" />
 </tile>
 <tile id="504">
  <image width="64" height="32" source="jungle_props/ground/504.png" />
 </tile>
 <tile id="505">
  <image width="64" height="32" source="jungle_props/ground/505.png" />
 </tile>
 <tile id="506">
  <image width="64" height="32" source="jungle_props/ground/506.png" />
 </tile>
 <tile id="507">
  <image width="64" height="32" source="jungle_props/ground/507.png" />
 </tile>
 <tile id="508">
  <image width="64" height="32" source="jungle_props/ground/508.png" />
 </tile>
 <tile id="509">
  <image width="64" height="32" source="jungle_props/ground/509.png" />
 </tile>
 <tile id="510">
  <image width="64" height="32" source="jungle_props/ground/510.png" />
 </tile>
 <tile id="511">
  <image width="64" height="32" source="jungle_props/ground/511.png" />
 </tile>
 <tile id="512">
  <image width="64" height="32" source="jungle_props/ground/512.png" />
 </tile>
 <tile id="513">
  <image width="64" height="32" source="jungle_props/ground/513.png" />
 </tile>
 <tile id="514">
  <image width="64" height="32" source="jungle_props/ground/514.png" />
 </tile>
 <tile id="515">
  <image width="64" height="32" source="jungle_props/ground/515.png" />
 </tile>
 <tile id="516">
  <image width="64" height="32" source="jungle_props/ground/516.png" />
 </tile>
 <tile id="517">
  <image width="64" height="32" source="jungle_props/ground/517.png" />
 </tile>
 <tile id="518">
  <image width="64" height="32" source="jungle_props/ground/518.png" />
 </tile>
 <tile id="519">
  <image width="64" height="32" source="jungle_props/ground/519.png" />
 </tile>
 <tile id="520">
  <image width="64" height="32" source="jungle_props/ground/520.png" />
 </tile>
 <tile id="521">
  <image width="64" height="32" source="jungle_props/ground/521.png" />
 </tile>
 <tile id="522">
  <image width="64" height="32" source="jungle_props/ground/522.png" />
 </tile>
 <tile id="523">
  <image width="64" height="32" source="jungle_props/ground/523.png" />
 </tile>
 <tile id="524">
  <image width="64" height="32" source="jungle_props/ground/524.png" />
 </tile>
 <tile id="525">
  <image width="64" height="32" source="jungle_props/ground/525.png" />
 </tile>
 <tile id="526">
  <image width="64" height="32" source="jungle_props/ground/526.png" />
 </tile>
 <tile id="527">
  <image width="64" height="32" source="jungle_props/ground/527.png" />
 </tile>
 <tile id="528">
  <image width="64" height="32" source="jungle_props/ground/528.png" />
 </tile>
 <tile id="529">
  <image width="64" height="32" source="jungle_props/ground/529.png" />
 </tile>
 <tile id="530">
  <image width="64" height="32" source="jungle_props/ground/530.png" />
 </tile>
 <tile id="531">
  <image width="64" height="32" source="jungle_props/ground/531.png" />
 </tile>
 <tile id="532">
  <image width="64" height="32" source="jungle_props/ground/532.png" />
 </tile>
 <tile id="533">
  <image width="64" height="32" source="jungle_props/ground/533.png" />
 </tile>
 <tile id="534">
  <image width="64" height="32" source="jungle_props/ground/534.png" />
 </tile>
 <tile id="535">
  <image width="64" height="32" source="jungle_props/ground/535.png" />
 </tile>
 <tile id="536">
  <image width="64" height="32" source="jungle_props/ground/536.png" />
 </tile>
 <tile id="537">
  <image width="64" height="32" source="jungle_props/ground/537.png" />
 </tile>
 <tile id="538">
  <image width="64" height="32" source="jungle_props/ground/538.png" />
 </tile>
 <tile id="539">
  <image width="64" height="32" source="jungle_props/ground/539.png" />
 </tile>
 <tile id="540">
  <image width="64" height="32" source="jungle_props/ground/540.png" />
 </tile>
 <tile id="541">
  <image width="64" height="32" source="jungle_props/ground/541.png" />
 </tile>
 <tile id="542">
  <image width="64" height="32" source="jungle_props/ground/542.png" />
 </tile>
 <tile id="543">
  <image width="64" height="32" source="jungle_props/ground/543.png" />
 </tile>
 <tile id="544">
  <image width="64" height="32" source="jungle_props/ground/544.png" />
 </tile>
 <tile id="545">
  <image width="64" height="32" source="jungle_props/ground/545.png" />
 </tile>
 <tile id="546">
  <image width="64" height="32" source="jungle_props/ground/546.png" />
 </tile>
 <tile id="547">
  <image width="64" height="32" source="jungle_props/ground/547.png" />
 </tile>
 <tile id="548">
  <image width="64" height="32" source="jungle_props/ground/548.png" />
 </tile>
 <tile id="549">
  <image width="64" height="32" source="jungle_props/ground/549.png" />
 </tile>
 <tile id="550">
  <image width="64" height="32" source="jungle_props/ground/550.png" />
 </tile>
 <tile id="551">
  <image width="64" height="32" source="jungle_props/ground/551.png" />
 </tile>
 <tile id="552">
  <image width="64" height="32" source="jungle_props/ground/552.png" />
 </tile>
 <tile id="553">
  <image width="64" height="32" source="jungle_props/ground/553.png" />
 </tile>
 <tile id="554">
  <image width="64" height="32" source="jungle_props/ground/554.png" />
 </tile>
 <tile id="555">
  <image width="64" height="32" source="jungle_props/ground/555.png" />
 </tile>
 <tile id="556">
  <image width="64" height="32" source="jungle_props/ground/556.png" />
 </tile>
 <tile id="557">
  <image width="64" height="32" source="jungle_props/ground/557.png" />
 </tile>
 <tile id="558">
  <image width="64" height="32" source="jungle_props/ground/558.png" />
 </tile>
 <tile id="559">
  <image width="64" height="32" source="jungle_props/ground/559.png" />
 </tile>
 <tile id="560">
  <image width="64" height="32" source="jungle_props/ground/560.png" />
 </tile>
 <tile id="561">
  <image width="64" height="32" source="jungle_props/ground/561.png" />
 </tile>
 <tile id="562">
  <image width="64" height="32" source="jungle_props/ground/562.png" />
 </tile>
 <tile id="563">
  <image width="64" height="32" source="jungle_props/ground/563.png" />
 </tile>
 <tile id="564">
  <image width="64" height="32" source="jungle_props/ground/564.png" />
 </tile>
 <tile id="565">
  <image width="64" height="32" source="jungle_props/ground/565.png" />
 </tile>
 <tile id="566">
  <image width="64" height="32" source="jungle_props/ground/566.png" />
 </tile>
 <tile id="567">
  <image width="64" height="32" source="jungle_props/ground/567.png" />
 </tile>
 <tile id="568">
  <image width="64" height="32" source="jungle_props/ground/568.png" />
 </tile>
 <tile id="569">
  <image width="64" height="32" source="jungle_props/ground/569.png" />
 </tile>
 <tile id="570">
  <image width="64" height="32" source="jungle_props/ground/570.png" />
 </tile>
 <tile id="571">
  <image width="64" height="32" source="jungle_props/ground/571.png" />
 </tile>
 <tile id="572">
  <image width="64" height="32" source="jungle_props/ground/572.png" />
 </tile>
 <tile id="573">
  <image width="64" height="32" source="jungle_props/ground/573.png" />
 </tile>
 <tile id="574">
  <image width="64" height="32" source="jungle_props/ground/574.png" />
 </tile>
 <tile id="575">
  <image width="64" height="32" source="jungle_props/ground/575.png" />
 </tile>
 <tile id="576">
  <image width="64" height="32" source="jungle_props/ground/576.png" />
 </tile>
 <tile id="577">
  <image width="64" height="32" source="jungle_props/ground/577.png" />
 </tile>
 <tile id="578">
  <image width="64" height="32" source="jungle_props/ground/578.png" />
 </tile>
 <tile id="579">
  <image width="64" height="32" source="jungle_props/ground/579.png" />
 </tile>
 <tile id="580">
  <image width="64" height="32" source="jungle_props/ground/580.png" />
 </tile>
 <tile id="581">
  <image width="64" height="32" source="jungle_props/ground/581.png" />
 </tile>
 <tile id="582">
  <image width="64" height="32" source="jungle_props/ground/582.png" />
 </tile>
 <tile id="583">
  <image width="64" height="32" source="jungle_props/ground/583.png" />
 </tile>
 <tile id="584">
  <image width="64" height="32" source="jungle_props/ground/584.png" />
 </tile>
 <tile id="585">
  <image width="64" height="32" source="jungle_props/ground/585.png" />
 </tile>
 <tile id="586">
  <image width="64" height="32" source="jungle_props/ground/586.png" />
 </tile>
 <tile id="587">
  <image width="64" height="32" source="jungle_props/ground/587.png" />
 </tile>
 <tile id="588">
  <image width="64" height="32" source="jungle_props/ground/588.png" />
 </tile>
 <tile id="589">
  <image width="64" height="32" source="jungle_props/ground/589.png" />
 </tile>
 <tile id="590">
  <image width="64" height="32" source="jungle_props/ground/590.png" />
 </tile>
 <tile id="591">
  <image width="64" height="32" source="jungle_props/ground/591.png" />
 </tile>
 <tile id="592">
  <image width="64" height="32" source="jungle_props/ground/592.png" />
 </tile>
 <tile id="593">
  <image width="64" height="32" source="jungle_props/ground/593.png" />
 </tile>
 <tile id="594">
  <image width="64" height="32" source="jungle_props/ground/594.png" />
 </tile>
 <tile id="595">
  <image width="64" height="32" source="jungle_props/ground/595.png" />
 </tile>
 <tile id="596">
  <image width="64" height="32" source="jungle_props/ground/596.png" />
 </tile>
 <tile id="597">
  <image width="64" height="32" source="jungle_props/ground/597.png" />
 </tile>
 <tile id="598">
  <image width="64" height="32" source="jungle_props/ground/598.png" />
 </tile>
 <tile id="599">
  <image width="64" height="32" source="jungle_props/ground/599.png" />
 </tile>
 <tile id="600">
  <image width="64" height="32" source="jungle_props/ground/600.png" />
 </tile>
 <tile id="601">
  <image width="64" height="32" source="jungle_props/ground/601.png" />
 </tile>
 <tile id="602">
  <image width="64" height="32" source="jungle_props/ground/602.png" />
 </tile>
 <tile id="603">
  <image width="64" height="32" source="jungle_props/ground/603.png" />
 </tile>
 <tile id="604">
  <image width="64" height="32" source="jungle_props/ground/604.png" />
 </tile>
 <tile id="605">
  <image width="64" height="32" source="jungle_props/ground/605.png" />
 </tile>
 <tile id="606">
  <image width="64" height="32" source="jungle_props/ground/606.png" />
 </tile>
 <tile id="607">
  <image width="64" height="32" source="jungle_props/ground/607.png" />
 </tile>
 <tile id="608">
  <image width="64" height="32" source="jungle_props/ground/608.png" />
 </tile>
 <tile id="609">
  <image width="64" height="32" source="jungle_props/ground/609.png" />
 </tile>
 <tile id="610">
  <image width="64" height="32" source="jungle_props/ground/610.png" />
 </tile>
 <tile id="611">
  <image width="64" height="32" source="jungle_props/ground/611.png" />
 </tile>
 <tile id="612">
  <image width="64" height="32" source="jungle_props/ground/612.png" />
 </tile>
 <tile id="613">
  <image width="64" height="32" source="jungle_props/ground/613.png" />
 </tile>
 <tile id="614">
  <image width="64" height="32" source="jungle_props/ground/614.png" />
 </tile>
 <tile id="615">
  <image width="64" height="32" source="jungle_props/ground/615.png" />
 </tile>
 <tile id="616">
  <image width="64" height="32" source="jungle_props/ground/616.png" />
 </tile>
 <tile id="617">
  <image width="64" height="32" source="jungle_props/ground/617.png" />
 </tile>
 <tile id="618">
  <image width="64" height="32" source="jungle_props/ground/618.png" />
 </tile>
 <tile id="619">
  <image width="64" height="32" source="jungle_props/ground/619.png" />
 </tile>
 <tile id="620">
  <image width="64" height="32" source="jungle_props/ground/620.png" />
 </tile>
 <tile id="621">
  <image width="64" height="32" source="jungle_props/ground/621.png" />
 </tile>
 <tile id="622">
  <image width="64" height="32" source="jungle_props/ground/622.png" />
 </tile>
 <tile id="623">
  <image width="64" height="32" source="jungle_props/ground/623.png" />
 </tile>
 <tile id="624">
  <image width="64" height="32" source="jungle_props/ground/624.png" />
 </tile>
 <tile id="625">
  <image width="64" height="32" source="jungle_props/ground/625.png" />
 </tile>
 <tile id="626">
  <image width="64" height="32" source="jungle_props/ground/626.png" />
 </tile>
 <tile id="627">
  <image width="64" height="32" source="jungle_props/ground/627.png" />
 </tile>
 <tile id="628">
  <image width="64" height="32" source="jungle_props/ground/628.png" />
 </tile>
 <tile id="629">
  <image width="64" height="32" source="jungle_props/ground/629.png" />
 </tile>
 <tile id="630">
  <image width="64" height="32" source="jungle_props/ground/630.png" />
 </tile>
 <tile id="631">
  <image width="64" height="32" source="jungle_props/ground/631.png" />
 </tile>
 <tile id="632">
  <image width="64" height="32" source="jungle_props/ground/632.png" />
 </tile>
 <tile id="633">
  <image width="64" height="32" source="jungle_props/ground/633.png" />
 </tile>
 <tile id="634">
  <image width="64" height="32" source="jungle_props/ground/634.png" />
 </tile>
 <tile id="635">
  <image width="64" height="32" source="jungle_props/ground/635.png" />
 </tile>
 <tile id="636">
  <image width="64" height="32" source="jungle_props/ground/636.png" />
 </tile>
 <tile id="637">
  <image width="64" height="32" source="jungle_props/ground/637.png" />
 </tile>
 <tile id="638">
  <image width="64" height="32" source="jungle_props/ground/638.png" />
 </tile>
 <tile id="639">
  <image width="64" height="32" source="jungle_props/ground/639.png" />
 </tile>
 <tile id="640">
  <image width="64" height="32" source="jungle_props/ground/640.png" />
 </tile>
 <tile id="641">
  <image width="64" height="32" source="jungle_props/ground/641.png" />
 </tile>
 <tile id="642">
  <image width="64" height="32" source="jungle_props/ground/642.png" />
 </tile>
 <tile id="643">
  <image width="64" height="32" source="jungle_props/ground/643.png" />
 </tile>
 <tile id="644">
  <image width="64" height="32" source="jungle_props/ground/644.png" />
  <animation>
   <frame tileid="644" duration="240" />
   <frame tileid="645" duration="240" />
   <frame tileid="646" duration="240" />
   <frame tileid="647" duration="240" />
   <frame tileid="648" duration="240" />
   <frame tileid="649" duration="240" />
   <frame tileid="650" duration="240" />
   <frame tileid="651" duration="240" />
  </animation>
 </tile>
 <tile id="645">
  <image width="64" height="32" source="jungle_props/ground/645.png" />
 </tile>
 <tile id="646">
  <image width="64" height="32" source="jungle_props/ground/646.png" />
 </tile>
 <tile id="647">
  <image width="64" height="32" source="jungle_props/ground/647.png" />
 </tile>
 <tile id="648">
  <image width="64" height="32" source="jungle_props/ground/648.png" />
 </tile>
 <tile id="649">
  <image width="64" height="32" source="jungle_props/ground/649.png" />
 </tile>
 <tile id="650">
  <image width="64" height="32" source="jungle_props/ground/650.png" />
 </tile>
 <tile id="651">
  <image width="64" height="32" source="jungle_props/ground/651.png" />
 </tile>
 <tile id="652">
  <image width="64" height="32" source="jungle_props/ground/652.png" />
  <animation>
   <frame tileid="652" duration="240" />
   <frame tileid="653" duration="240" />
   <frame tileid="654" duration="240" />
   <frame tileid="655" duration="240" />
   <frame tileid="656" duration="240" />
   <frame tileid="657" duration="240" />
   <frame tileid="658" duration="240" />
   <frame tileid="659" duration="240" />
  </animation>
 </tile>
 <tile id="653">
  <image width="64" height="32" source="jungle_props/ground/653.png" />
 </tile>
 <tile id="654">
  <image width="64" height="32" source="jungle_props/ground/654.png" />
 </tile>
 <tile id="655">
  <image width="64" height="32" source="jungle_props/ground/655.png" />
 </tile>
 <tile id="656">
  <image width="64" height="32" source="jungle_props/ground/656.png" />
 </tile>
 <tile id="657">
  <image width="64" height="32" source="jungle_props/ground/657.png" />
 </tile>
 <tile id="658">
  <image width="64" height="32" source="jungle_props/ground/658.png" />
 </tile>
 <tile id="659">
  <image width="64" height="32" source="jungle_props/ground/659.png" />
 </tile>
 <tile id="660">
  <image width="64" height="32" source="jungle_props/ground/660.png" />
 </tile>
 <tile id="661">
  <image width="64" height="32" source="jungle_props/ground/661.png" />
 </tile>
 <tile id="662">
  <image width="64" height="32" source="jungle_props/ground/662.png" />
 </tile>
 <tile id="663">
  <image width="64" height="32" source="jungle_props/ground/663.png" />
 </tile>
 <tile id="664">
  <image width="64" height="32" source="jungle_props/ground/664.png" />
 </tile>
 <tile id="665">
  <image width="64" height="32" source="jungle_props/ground/665.png" />
 </tile>
 <tile id="666">
  <image width="64" height="32" source="jungle_props/ground/666.png" />
 </tile>
 <tile id="667">
  <image width="64" height="32" source="jungle_props/ground/667.png" />
 </tile>
 <tile id="668">
  <image width="64" height="32" source="jungle_props/ground/668.png" />
 </tile>
 <tile id="669">
  <image width="64" height="32" source="jungle_props/ground/669.png" />
 </tile>
 <tile id="670">
  <image width="64" height="32" source="jungle_props/ground/670.png" />
 </tile>
 <tile id="671">
  <image width="64" height="32" source="jungle_props/ground/671.png" />
 </tile>
 <tile id="672">
  <image width="64" height="32" source="jungle_props/ground/672.png" />
 </tile>
 <tile id="673">
  <image width="64" height="32" source="jungle_props/ground/673.png" />
 </tile>
 <tile id="674">
  <image width="64" height="32" source="jungle_props/ground/674.png" />
 </tile>
 <tile id="675">
  <image width="64" height="32" source="jungle_props/ground/675.png" />
 </tile>
 <tile id="676">
  <image width="64" height="32" source="jungle_props/ground/676.png" />
 </tile>
 <tile id="677">
  <image width="64" height="32" source="jungle_props/ground/677.png" />
 </tile>
 <tile id="678">
  <image width="64" height="32" source="jungle_props/ground/678.png" />
 </tile>
 <tile id="679">
  <image width="64" height="32" source="jungle_props/ground/679.png" />
 </tile>
 <tile id="680">
  <image width="64" height="32" source="jungle_props/ground/680.png" />
 </tile>
 <tile id="681">
  <image width="64" height="32" source="jungle_props/ground/681.png" />
 </tile>
 <tile id="682">
  <image width="64" height="32" source="jungle_props/ground/682.png" />
 </tile>
 <tile id="683">
  <image width="64" height="32" source="jungle_props/ground/683.png" />
 </tile>
 <tile id="684">
  <image width="64" height="32" source="jungle_props/ground/684.png" />
 </tile>
 <tile id="685">
  <image width="64" height="32" source="jungle_props/ground/685.png" />
 </tile>
 <tile id="686">
  <image width="64" height="32" source="jungle_props/ground/686.png" />
  <animation>
   <frame tileid="686" duration="240" />
   <frame tileid="687" duration="240" />
   <frame tileid="688" duration="240" />
   <frame tileid="689" duration="240" />
   <frame tileid="690" duration="240" />
   <frame tileid="691" duration="240" />
   <frame tileid="692" duration="240" />
   <frame tileid="693" duration="240" />
  </animation>
 </tile>
 <tile id="687">
  <image width="64" height="32" source="jungle_props/ground/687.png" />
 </tile>
 <tile id="688">
  <image width="64" height="32" source="jungle_props/ground/688.png" />
 </tile>
 <tile id="689">
  <image width="64" height="32" source="jungle_props/ground/689.png" />
 </tile>
 <tile id="690">
  <image width="64" height="32" source="jungle_props/ground/690.png" />
 </tile>
 <tile id="691">
  <image width="64" height="32" source="jungle_props/ground/691.png" />
 </tile>
 <tile id="692">
  <image width="64" height="32" source="jungle_props/ground/692.png" />
 </tile>
 <tile id="693">
  <image width="64" height="32" source="jungle_props/ground/693.png" />
 </tile>
 <tile id="694">
  <image width="64" height="32" source="jungle_props/ground/694.png" />
  <animation>
   <frame tileid="694" duration="240" />
   <frame tileid="695" duration="240" />
   <frame tileid="696" duration="240" />
   <frame tileid="697" duration="240" />
   <frame tileid="698" duration="240" />
   <frame tileid="699" duration="240" />
   <frame tileid="700" duration="240" />
   <frame tileid="701" duration="240" />
  </animation>
 </tile>
 <tile id="695">
  <image width="64" height="32" source="jungle_props/ground/695.png" />
 </tile>
 <tile id="696">
  <image width="64" height="32" source="jungle_props/ground/696.png" />
 </tile>
 <tile id="697">
  <image width="64" height="32" source="jungle_props/ground/697.png" />
 </tile>
 <tile id="698">
  <image width="64" height="32" source="jungle_props/ground/698.png" />
 </tile>
 <tile id="699">
  <image width="64" height="32" source="jungle_props/ground/699.png" />
 </tile>
 <tile id="700">
  <image width="64" height="32" source="jungle_props/ground/700.png" />
 </tile>
 <tile id="701">
  <image width="64" height="32" source="jungle_props/ground/701.png" />
 </tile>
 <tile id="702">
  <image width="64" height="32" source="jungle_props/ground/702.png" />
  <animation>
   <frame tileid="702" duration="240" />
   <frame tileid="703" duration="240" />
   <frame tileid="704" duration="240" />
   <frame tileid="705" duration="240" />
   <frame tileid="706" duration="240" />
   <frame tileid="707" duration="240" />
   <frame tileid="708" duration="240" />
   <frame tileid="709" duration="240" />
  </animation>
 </tile>
 <tile id="703">
  <image width="64" height="32" source="jungle_props/ground/703.png" />
 </tile>
 <tile id="704">
  <image width="64" height="32" source="jungle_props/ground/704.png" />
 </tile>
 <tile id="705">
  <image width="64" height="32" source="jungle_props/ground/705.png" />
 </tile>
 <tile id="706">
  <image width="64" height="32" source="jungle_props/ground/706.png" />
 </tile>
 <tile id="707">
  <image width="64" height="32" source="jungle_props/ground/707.png" />
 </tile>
 <tile id="708">
  <image width="64" height="32" source="jungle_props/ground/708.png" />
 </tile>
 <tile id="709">
  <image width="64" height="32" source="jungle_props/ground/709.png" />
 </tile>
 <tile id="710">
  <image width="64" height="32" source="jungle_props/ground/710.png" />
  <animation>
   <frame tileid="710" duration="240" />
   <frame tileid="711" duration="240" />
   <frame tileid="712" duration="240" />
   <frame tileid="713" duration="240" />
   <frame tileid="714" duration="240" />
   <frame tileid="715" duration="240" />
   <frame tileid="716" duration="240" />
   <frame tileid="717" duration="240" />
  </animation>
 </tile>
 <tile id="711">
  <image width="64" height="32" source="jungle_props/ground/711.png" />
 </tile>
 <tile id="712">
  <image width="64" height="32" source="jungle_props/ground/712.png" />
 </tile>
 <tile id="713">
  <image width="64" height="32" source="jungle_props/ground/713.png" />
 </tile>
 <tile id="714">
  <image width="64" height="32" source="jungle_props/ground/714.png" />
 </tile>
 <tile id="715">
  <image width="64" height="32" source="jungle_props/ground/715.png" />
 </tile>
 <tile id="716">
  <image width="64" height="32" source="jungle_props/ground/716.png" />
 </tile>
 <tile id="717">
  <image width="64" height="32" source="jungle_props/ground/717.png" />
 </tile>
 <tile id="718">
  <image width="64" height="32" source="jungle_props/ground/718.png" />
 </tile>
 <tile id="719">
  <image width="64" height="32" source="jungle_props/ground/719.png" />
 </tile>
 <tile id="720">
  <image width="64" height="32" source="jungle_props/ground/720.png" />
 </tile>
 <tile id="721">
  <image width="64" height="32" source="jungle_props/ground/721.png" />
 </tile>
 <tile id="722">
  <image width="64" height="32" source="jungle_props/ground/722.png" />
 </tile>
 <tile id="723">
  <image width="64" height="32" source="jungle_props/ground/723.png" />
 </tile>
 <tile id="724">
  <image width="64" height="32" source="jungle_props/ground/724.png" />
 </tile>
 <tile id="725">
  <image width="64" height="32" source="jungle_props/ground/725.png" />
 </tile>
 <tile id="726">
  <image width="64" height="32" source="jungle_props/ground/726.png" />
 </tile>
 <tile id="727">
  <image width="64" height="32" source="jungle_props/ground/727.png" />
 </tile>
 <tile id="728">
  <image width="64" height="32" source="jungle_props/ground/728.png" />
 </tile>
 <tile id="729">
  <image width="64" height="32" source="jungle_props/ground/729.png" />
 </tile>
 <tile id="730">
  <image width="64" height="32" source="jungle_props/ground/730.png" />
 </tile>
 <tile id="731">
  <image width="64" height="32" source="jungle_props/ground/731.png" />
 </tile>
 <tile id="732">
  <image width="64" height="32" source="jungle_props/ground/732.png" />
 </tile>
 <tile id="733">
  <image width="64" height="32" source="jungle_props/ground/733.png" />
 </tile>
 <tile id="734">
  <image width="64" height="32" source="jungle_props/ground/734.png" />
 </tile>
 <tile id="735">
  <image width="64" height="32" source="jungle_props/ground/735.png" />
 </tile>
 <tile id="736">
  <image width="64" height="32" source="jungle_props/ground/736.png" />
 </tile>
 <tile id="737">
  <image width="64" height="32" source="jungle_props/ground/737.png" />
 </tile>
 <tile id="738">
  <image width="64" height="32" source="jungle_props/ground/738.png" />
 </tile>
 <tile id="739">
  <image width="64" height="32" source="jungle_props/ground/739.png" />
 </tile>
 <tile id="740">
  <image width="64" height="32" source="jungle_props/ground/740.png" />
 </tile>
 <tile id="741">
  <image width="64" height="32" source="jungle_props/ground/741.png" />
 </tile>
 <tile id="742">
  <image width="64" height="32" source="jungle_props/ground/742.png" />
 </tile>
 <tile id="743">
  <image width="64" height="32" source="jungle_props/ground/743.png" />
 </tile>
 <wangsets>
  <wangset name="forest floor" type="corner" tile="-1">
   <wangcolor name="forest floor" color="#296654" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="nothing" />
    </properties>
   </wangcolor>
   <wangcolor name="moss" color="#428c5a" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="nothing" />
    </properties>
   </wangcolor>
   <wangtile tileid="500" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="501" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="502" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="503" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="504" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="505" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="506" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="507" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="508" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="509" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="510" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="511" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="512" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="513" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="514" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="515" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="516" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="517" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="518" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="519" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="520" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="521" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="522" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="523" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="524" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="525" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="526" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="527" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="528" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="529" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="530" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="531" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="532" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="533" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="534" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="535" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="536" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="537" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="538" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="539" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="540" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="541" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="542" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="543" wangid="0,2,0,2,0,1,0,2" />
  </wangset>
  <wangset name="trail" type="corner" tile="-1">
   <wangcolor name="trail" color="#8c6e56" tile="-1" probability="1" />
   <wangtile tileid="544" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="545" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="546" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="547" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="548" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="549" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="550" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="551" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="552" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="553" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="554" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="555" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="556" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="557" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="558" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="559" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="560" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="561" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="562" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="563" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="564" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="565" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="566" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="567" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="568" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="569" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="570" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="571" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="572" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="573" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="574" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="575" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="paving" type="corner" tile="-1">
   <wangcolor name="paving" color="#80928a" tile="-1" probability="1" />
   <wangtile tileid="576" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="577" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="578" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="579" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="580" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="581" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="582" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="583" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="584" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="585" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="586" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="587" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="588" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="589" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="590" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="591" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="592" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="593" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="594" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="595" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="596" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="597" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="598" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="599" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="600" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="601" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="602" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="603" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="604" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="605" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="606" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="607" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="thicket" type="corner" tile="-1">
   <wangcolor name="thicket" color="#10283a" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="shots" />
    </properties>
   </wangcolor>
   <wangtile tileid="608" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="609" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="610" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="611" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="612" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="613" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="614" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="615" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="616" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="617" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="618" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="619" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="620" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="621" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="622" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="623" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="624" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="625" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="626" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="627" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="628" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="629" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="630" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="631" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="632" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="633" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="634" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="635" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="636" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="637" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="638" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="639" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="640" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="641" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="642" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="643" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="river" type="corner" tile="-1">
   <wangcolor name="river" color="#2a9490" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="feet" />
    </properties>
   </wangcolor>
   <wangcolor name="channel" color="#1f7884" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="feet" />
    </properties>
   </wangcolor>
   <wangtile tileid="644" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="652" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="660" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="661" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="662" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="663" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="664" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="665" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="666" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="667" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="668" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="669" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="670" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="671" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="672" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="673" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="674" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="675" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="676" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="677" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="678" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="679" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="680" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="681" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="682" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="683" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="684" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="685" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="686" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="694" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="702" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="710" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="718" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="719" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="720" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="721" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="722" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="723" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="724" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="725" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="726" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="727" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="728" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="729" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="730" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="731" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="732" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="733" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="734" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="735" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="736" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="737" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="738" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="739" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="740" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="741" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="742" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="743" wangid="0,2,0,2,0,1,0,2" />
  </wangset>
 </wangsets>
</tileset>
