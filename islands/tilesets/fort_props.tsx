<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fort_props" tilewidth="222" tileheight="150" tilecount="185" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="180" height="122" source="fort_props/tree_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="78.25" y="97.1" width="23.5" height="11.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="164" height="101" source="fort_props/tree_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="70.25" y="79.1" width="23.5" height="11.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="190" height="126" source="fort_props/tree_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="83.25" y="100.1" width="23.5" height="11.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="154" height="99" source="fort_props/tree_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="65.25" y="77.1" width="23.5" height="11.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="170" height="112" source="fort_props/tree_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="73.25" y="88.1" width="23.5" height="11.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="138" height="93" source="fort_props/tree_5.png" />
  <objectgroup draworder="index">
   <object id="1" x="57.25" y="72.1" width="23.5" height="11.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="166" height="116" source="fort_props/poplar_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="73.05" y="107.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="138" height="102" source="fort_props/cypress_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="59.05" y="94.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="136" height="97" source="fort_props/poplar_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="58.05" y="88.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="112" height="81" source="fort_props/cypress_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="46.05" y="73.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="86" height="54" source="fort_props/potted_orange.png" />
  <objectgroup draworder="index">
   <object id="1" x="33.95" y="44.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="52" height="38" source="fort_props/bush_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.7" y="18.35" width="26.6" height="13.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="60" height="39" source="fort_props/bush_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.0" y="19.0" width="28.0" height="14.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="56" height="34" source="fort_props/bush_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.4" y="15.7" width="25.2" height="12.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="86" height="59" source="fort_props/bush_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.3" y="28.15" width="43.4" height="21.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="86" height="58" source="fort_props/bush_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="22.0" y="28.5" width="42.0" height="21.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="78" height="54" source="fort_props/bush_5.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.4" y="26.2" width="39.2" height="19.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="44" height="27" source="fort_props/fern_0.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="68" height="41" source="fort_props/vine_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="34" y="32">
    <polygon points="-12,-10 20,6 12,10 -20,-6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="76" height="49" source="fort_props/wheat_0.png" />
  <animation>
   <frame tileid="19" duration="260" />
   <frame tileid="20" duration="260" />
   <frame tileid="21" duration="260" />
   <frame tileid="22" duration="260" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="76" height="49" source="fort_props/wheat_0.1.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="76" height="49" source="fort_props/wheat_0.2.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="76" height="49" source="fort_props/wheat_0.3.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="72" height="43" source="fort_props/sunflowers_0.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="52" height="18" source="fort_props/grass_0.png" />
  <animation>
   <frame tileid="24" duration="220" />
   <frame tileid="25" duration="220" />
   <frame tileid="26" duration="220" />
   <frame tileid="27" duration="220" />
  </animation>
 </tile>
 <tile id="25">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="52" height="18" source="fort_props/grass_0.1.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="52" height="18" source="fort_props/grass_0.2.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="52" height="18" source="fort_props/grass_0.3.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="30" height="15" source="fort_props/flowers_0.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="30" height="14" source="fort_props/tuft_0.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="30" height="16" source="fort_props/lilies_0.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="46" height="26" source="fort_props/fern_1.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="74" height="43" source="fort_props/vine_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="37" y="34">
    <polygon points="-12,-10 20,6 12,10 -20,-6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="62" height="47" source="fort_props/wheat_1.png" />
  <animation>
   <frame tileid="33" duration="260" />
   <frame tileid="34" duration="260" />
   <frame tileid="35" duration="260" />
   <frame tileid="36" duration="260" />
  </animation>
 </tile>
 <tile id="34">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="62" height="47" source="fort_props/wheat_1.1.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="62" height="47" source="fort_props/wheat_1.2.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="62" height="47" source="fort_props/wheat_1.3.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="68" height="39" source="fort_props/sunflowers_1.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="46" height="19" source="fort_props/grass_1.png" />
  <animation>
   <frame tileid="38" duration="220" />
   <frame tileid="39" duration="220" />
   <frame tileid="40" duration="220" />
   <frame tileid="41" duration="220" />
  </animation>
 </tile>
 <tile id="39">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="46" height="19" source="fort_props/grass_1.1.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="46" height="19" source="fort_props/grass_1.2.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="46" height="19" source="fort_props/grass_1.3.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="28" height="14" source="fort_props/flowers_1.png" />
 </tile>
 <tile id="43">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="24" height="13" source="fort_props/tuft_1.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="30" height="16" source="fort_props/lilies_1.png" />
 </tile>
 <tile id="45">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="156" height="111" source="fort_props/bluff_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="44.05" y="75.05" width="67.9" height="33.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="46">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="160" height="119" source="fort_props/bluff_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="46.05" y="83.05" width="67.9" height="33.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="47">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="146" height="103" source="fort_props/bluff_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="39.05" y="68.05" width="67.9" height="33.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="48">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="132" height="89" source="fort_props/bluff_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.05" y="53.05" width="67.9" height="33.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="49">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="106" height="70" source="fort_props/bluff_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.05" y="34.05" width="67.9" height="33.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="blocks" value="feet" />
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="30" height="18" source="fort_props/rock_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.1" y="7.05" width="19.8" height="9.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="51">
  <properties>
   <property name="blocks" value="feet" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="44" height="31" source="fort_props/rock_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.5" y="12.75" width="33.0" height="16.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="80" height="44" source="fort_props/rock_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.5" y="14.25" width="55.0" height="27.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="54" height="33" source="fort_props/sea_rock_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.0" y="14.0" width="24.0" height="12.0">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="53" duration="480" />
   <frame tileid="54" duration="480" />
   <frame tileid="55" duration="480" />
   <frame tileid="56" duration="480" />
  </animation>
 </tile>
 <tile id="54">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="54" height="33" source="fort_props/sea_rock_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.0" y="14.0" width="24.0" height="12.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="55">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="54" height="33" source="fort_props/sea_rock_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.0" y="14.0" width="24.0" height="12.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="56">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="54" height="33" source="fort_props/sea_rock_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.0" y="14.0" width="24.0" height="12.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="57">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="30" height="14" source="fort_props/pebbles_0.png" />
 </tile>
 <tile id="58">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="84" height="51" source="fort_props/sea_rock_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.0" y="19.0" width="48.0" height="24.0">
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
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="84" height="51" source="fort_props/sea_rock_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.0" y="19.0" width="48.0" height="24.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="84" height="51" source="fort_props/sea_rock_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.0" y="19.0" width="48.0" height="24.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="61">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="84" height="51" source="fort_props/sea_rock_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.0" y="19.0" width="48.0" height="24.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="62">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="26" height="15" source="fort_props/pebbles_1.png" />
 </tile>
 <tile id="63">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="80" height="72" source="fort_props/haystack_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.1" y="45.55" width="49.8" height="24.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="64">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="68" height="45" source="fort_props/bales_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="13.65" y="22.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="110" height="78" source="fort_props/cart_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="55" y="54">
    <polygon points="-8.8,-19.6 39.2,4.4 8.8,19.6 -39.2,-4.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="36" height="18" source="fort_props/pumpkins_0.png" />
 </tile>
 <tile id="67">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="28" height="16" source="fort_props/hen_0.png" />
  <animation>
   <frame tileid="67" duration="170" />
   <frame tileid="68" duration="170" />
   <frame tileid="69" duration="170" />
   <frame tileid="70" duration="170" />
   <frame tileid="71" duration="170" />
   <frame tileid="72" duration="170" />
   <frame tileid="73" duration="170" />
   <frame tileid="74" duration="170" />
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="28" height="16" source="fort_props/hen_0.1.png" />
 </tile>
 <tile id="69">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="28" height="16" source="fort_props/hen_0.2.png" />
 </tile>
 <tile id="70">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="28" height="16" source="fort_props/hen_0.3.png" />
 </tile>
 <tile id="71">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="28" height="16" source="fort_props/hen_0.4.png" />
 </tile>
 <tile id="72">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="28" height="16" source="fort_props/hen_0.5.png" />
 </tile>
 <tile id="73">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="28" height="16" source="fort_props/hen_0.6.png" />
 </tile>
 <tile id="74">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="28" height="16" source="fort_props/hen_0.7.png" />
 </tile>
 <tile id="75">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="80" height="75" source="fort_props/haystack_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.1" y="45.55" width="49.8" height="24.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="76">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="64" height="37" source="fort_props/bales_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="11.65" y="14.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="77">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="116" height="66" source="fort_props/cart_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="58" y="50">
    <polygon points="8.8,-19.6 39.2,-4.4 -8.8,19.6 -39.2,4.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="78">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="46" height="26" source="fort_props/pumpkins_1.png" />
 </tile>
 <tile id="79">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="26" height="16" source="fort_props/hen_1.png" />
  <animation>
   <frame tileid="79" duration="220" />
   <frame tileid="80" duration="220" />
   <frame tileid="81" duration="220" />
   <frame tileid="82" duration="220" />
   <frame tileid="83" duration="220" />
   <frame tileid="84" duration="220" />
   <frame tileid="85" duration="220" />
   <frame tileid="86" duration="220" />
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="26" height="16" source="fort_props/hen_1.1.png" />
 </tile>
 <tile id="81">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="26" height="16" source="fort_props/hen_1.2.png" />
 </tile>
 <tile id="82">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="26" height="16" source="fort_props/hen_1.3.png" />
 </tile>
 <tile id="83">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="26" height="16" source="fort_props/hen_1.4.png" />
 </tile>
 <tile id="84">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="26" height="16" source="fort_props/hen_1.5.png" />
 </tile>
 <tile id="85">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="26" height="16" source="fort_props/hen_1.6.png" />
 </tile>
 <tile id="86">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="26" height="16" source="fort_props/hen_1.7.png" />
 </tile>
 <tile id="87">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="46" height="34" source="fort_props/stook.png" />
  <objectgroup draworder="index">
   <object id="1" x="13.95" y="23.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="88">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="90" height="60" source="fort_props/scarecrow.png" />
  <objectgroup draworder="index">
   <object id="1" x="39.55" y="48.3" width="10.9" height="5.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="89">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="54" height="38" source="fort_props/beehives.png" />
  <objectgroup draworder="index">
   <object id="1" x="27" y="28">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="90">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="56" height="33" source="fort_props/trough.png" />
  <objectgroup draworder="index">
   <object id="1" x="28" y="22">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="91">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="58" height="36" source="fort_props/jars.png" />
  <objectgroup draworder="index">
   <object id="1" x="13.15" y="20.1" width="31.7" height="15.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="92">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="64" height="30" source="fort_props/sacks.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.15" y="16.1" width="31.7" height="15.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="93">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="112" height="72" source="fort_props/washing.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.2" y="39.1" width="7.2" height="3.6">
    <ellipse />
   </object>
   <object id="2" x="80.6" y="67.3" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="94">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="48" height="34" source="fort_props/fence_x_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="24" y="25">
    <polygon points="-12.8,-9.6 19.2,6.4 12.8,9.6 -19.2,-6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="95">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="66" height="42" source="fort_props/dry_wall_x_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="33" y="31">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="96">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="80" height="55" source="fort_props/palisade_x_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="40" y="45">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="97">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="78" height="50" source="fort_props/gabions_x_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="39" y="38">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="98">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="34" source="fort_props/fence_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="26" y="25">
    <polygon points="-12.8,-9.6 19.2,6.4 12.8,9.6 -19.2,-6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="99">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="66" height="44" source="fort_props/dry_wall_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="33" y="32">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="100">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="72" height="55" source="fort_props/palisade_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36" y="45">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="101">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="74" height="53" source="fort_props/gabions_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="37" y="41">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="102">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="92" height="57" source="fort_props/mantlet_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="46" y="44">
    <polygon points="-17.6,-15.2 30.4,8.8 17.6,15.2 -30.4,-8.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="103">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="72" height="47" source="fort_props/spikes_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="36" y="34">
    <polygon points="-8,-12 24,4 8,12 -24,-4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="104">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="54" height="34" source="fort_props/fence_y_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="27" y="25">
    <polygon points="12.8,-9.6 19.2,-6.4 -12.8,9.6 -19.2,6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="105">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="70" height="41" source="fort_props/dry_wall_y_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="35" y="30">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="106">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="78" height="57" source="fort_props/palisade_y_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="39" y="47">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="107">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="82" height="51" source="fort_props/gabions_y_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="41" y="40">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="108">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="58" height="35" source="fort_props/fence_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="29" y="26">
    <polygon points="12.8,-9.6 19.2,-6.4 -12.8,9.6 -19.2,6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="109">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="66" height="42" source="fort_props/dry_wall_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="33" y="32">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="110">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="74" height="55" source="fort_props/palisade_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="37" y="45">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="111">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="86" height="48" source="fort_props/gabions_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="43" y="37">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="112">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="88" height="58" source="fort_props/mantlet_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="45">
    <polygon points="17.6,-15.2 30.4,-8.8 -17.6,15.2 -30.4,8.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="113">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="66" height="47" source="fort_props/spikes_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="33" y="34">
    <polygon points="8,-12 24,-4 -8,12 -24,4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="114">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="72" height="54" source="fort_props/butt_x_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.7" y="36.85" width="32.6" height="16.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="115">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="72" height="54" source="fort_props/butt_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.7" y="36.85" width="32.6" height="16.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="116">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="74" height="53" source="fort_props/butt_y_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="20.7" y="36.85" width="32.6" height="16.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="117">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="78" height="53" source="fort_props/butt_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="22.7" y="36.85" width="32.6" height="16.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="118">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="76" height="51" source="fort_props/bow_rack_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="38" y="38">
    <polygon points="-12.8,-11.2 22.4,6.4 12.8,11.2 -22.4,-6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="119">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="82" height="58" source="fort_props/table_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="41" y="40">
    <polygon points="-8,-18.4 36.8,4 8,18.4 -36.8,-4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="120">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="108" height="92" source="fort_props/bell_tent_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.6" y="50.8" width="68.8" height="34.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="121">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="80" height="45" source="fort_props/bow_rack_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="40" y="36">
    <polygon points="12.8,-11.2 22.4,-6.4 -12.8,11.2 -22.4,6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="122">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="82" height="51" source="fort_props/table_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="41" y="33">
    <polygon points="8,-18.4 36.8,-4 -8,18.4 -36.8,4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="123">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="108" height="93" source="fort_props/bell_tent_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.6" y="50.8" width="68.8" height="34.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="124">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="46" height="23" source="fort_props/arrows_0.png" />
 </tile>
 <tile id="125">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="58" height="29" source="fort_props/arrows_1.png" />
 </tile>
 <tile id="126">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="32" height="33" source="fort_props/arrows_2.png" />
 </tile>
 <tile id="127">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="76" height="39" source="fort_props/gun_se.png" />
  <objectgroup draworder="index">
   <object id="1" x="17.65" y="17.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="128">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="60" height="39" source="fort_props/gun_sw.png" />
  <objectgroup draworder="index">
   <object id="1" x="9.65" y="17.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="129">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="78" height="52" source="fort_props/gun_ne.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.65" y="26.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="130">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="60" height="52" source="fort_props/gun_nw.png" />
  <objectgroup draworder="index">
   <object id="1" x="9.65" y="26.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="131">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="160" height="79" source="fort_props/standard.png" />
  <objectgroup draworder="index">
   <object id="1" x="74.55" y="72.3" width="10.9" height="5.4">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="131" duration="140" />
   <frame tileid="132" duration="140" />
   <frame tileid="133" duration="140" />
   <frame tileid="134" duration="140" />
   <frame tileid="135" duration="140" />
   <frame tileid="136" duration="140" />
  </animation>
 </tile>
 <tile id="132">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="160" height="79" source="fort_props/standard.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="74.55" y="72.3" width="10.9" height="5.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="133">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="160" height="79" source="fort_props/standard.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="74.55" y="72.3" width="10.9" height="5.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="134">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="160" height="79" source="fort_props/standard.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="74.55" y="72.3" width="10.9" height="5.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="135">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="160" height="79" source="fort_props/standard.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="74.55" y="72.3" width="10.9" height="5.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="136">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="160" height="79" source="fort_props/standard.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="74.55" y="72.3" width="10.9" height="5.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="137">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="33" />
  </properties>
  <image width="222" height="150" source="fort_props/siege_tower.png" />
  <objectgroup draworder="index">
   <object id="1" x="111" y="117">
    <polygon points="0,-22.4 44.8,0 0,22.4 -44.8,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="138">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="28" height="22" source="fort_props/shot.png" />
  <objectgroup draworder="index">
   <object id="1" x="4.95" y="11.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="139" type="boat">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="88" height="54" source="fort_props/boat_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="35">
    <polygon points="-14.4,-16.8 33.6,7.2 14.4,16.8 -33.6,-7.2" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="139" duration="480" />
   <frame tileid="140" duration="480" />
   <frame tileid="141" duration="480" />
   <frame tileid="142" duration="480" />
  </animation>
 </tile>
 <tile id="140" type="boat">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="88" height="54" source="fort_props/boat_x.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="35">
    <polygon points="-14.4,-16.8 33.6,7.2 14.4,16.8 -33.6,-7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="141" type="boat">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="88" height="54" source="fort_props/boat_x.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="35">
    <polygon points="-14.4,-16.8 33.6,7.2 14.4,16.8 -33.6,-7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="142" type="boat">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="88" height="54" source="fort_props/boat_x.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="35">
    <polygon points="-14.4,-16.8 33.6,7.2 14.4,16.8 -33.6,-7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="143">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="110" height="59" source="fort_props/jetty_x.png" />
 </tile>
 <tile id="144" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="88" height="56" source="fort_props/boat_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="144" duration="480" />
   <frame tileid="145" duration="480" />
   <frame tileid="146" duration="480" />
   <frame tileid="147" duration="480" />
  </animation>
 </tile>
 <tile id="145" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="88" height="56" source="fort_props/boat_y.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="146" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="88" height="56" source="fort_props/boat_y.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="147" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="88" height="56" source="fort_props/boat_y.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="148">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="110" height="59" source="fort_props/jetty_y.png" />
 </tile>
 <tile id="149">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="23" />
  </properties>
  <image width="110" height="80" source="fort_props/pirate_tent.png" />
  <objectgroup draworder="index">
   <object id="1" x="55" y="57">
    <polygon points="-0.8,-21.2 42.4,0.4 0.8,21.2 -42.4,-0.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="150">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="126" height="62" source="fort_props/black_flag.png" />
  <objectgroup draworder="index">
   <object id="1" x="59.4" y="57.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="150" duration="180" />
   <frame tileid="151" duration="180" />
   <frame tileid="152" duration="180" />
   <frame tileid="153" duration="180" />
  </animation>
 </tile>
 <tile id="151">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="126" height="62" source="fort_props/black_flag.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="59.4" y="57.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="152">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="126" height="62" source="fort_props/black_flag.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="59.4" y="57.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="153">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="126" height="62" source="fort_props/black_flag.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="59.4" y="57.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="154">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="40" height="44" source="fort_props/campfire.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.8" y="25.4" width="34.4" height="17.2">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="154" duration="110" />
   <frame tileid="155" duration="110" />
   <frame tileid="156" duration="110" />
   <frame tileid="157" duration="110" />
   <frame tileid="158" duration="110" />
   <frame tileid="159" duration="110" />
  </animation>
 </tile>
 <tile id="155">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="40" height="44" source="fort_props/campfire.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.8" y="25.4" width="34.4" height="17.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="156">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="40" height="44" source="fort_props/campfire.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.8" y="25.4" width="34.4" height="17.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="157">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="40" height="44" source="fort_props/campfire.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.8" y="25.4" width="34.4" height="17.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="158">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="40" height="44" source="fort_props/campfire.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.8" y="25.4" width="34.4" height="17.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="159">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="40" height="44" source="fort_props/campfire.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.8" y="25.4" width="34.4" height="17.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="160">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="50" height="49" source="fort_props/torch.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.4" y="45.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="160" duration="110" />
   <frame tileid="161" duration="110" />
   <frame tileid="162" duration="110" />
   <frame tileid="163" duration="110" />
   <frame tileid="164" duration="110" />
   <frame tileid="165" duration="110" />
  </animation>
 </tile>
 <tile id="161">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="50" height="49" source="fort_props/torch.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.4" y="45.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="162">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="50" height="49" source="fort_props/torch.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.4" y="45.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="163">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="50" height="49" source="fort_props/torch.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.4" y="45.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="164">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="50" height="49" source="fort_props/torch.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.4" y="45.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="165">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="50" height="49" source="fort_props/torch.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.4" y="45.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="166">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="68" height="54" source="fort_props/cargo.png" />
  <objectgroup draworder="index">
   <object id="1" x="9.1" y="31.55" width="49.8" height="24.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="167">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="64" height="37" source="fort_props/signpost.png" />
  <objectgroup draworder="index">
   <object id="1" x="27.45" y="32.75" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="168">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="48" height="29" source="fort_props/log.png" />
  <objectgroup draworder="index">
   <object id="1" x="24" y="19">
    <polygon points="-12,-10 20,6 12,10 -20,-6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="169">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="142" height="88" source="fort_props/stall_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="71" y="69">
    <polygon points="-9.6,-19.2 38.4,4.8 9.6,19.2 -38.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="170">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="76" height="55" source="fort_props/casks_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="38" y="43">
    <polygon points="-7.2,-14 28,3.6 7.2,14 -28,-3.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="171">
  <properties>
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="176" height="110" source="fort_props/bunting_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.4" y="58.2" width="7.2" height="3.6">
    <ellipse />
   </object>
   <object id="2" x="132.4" y="106.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="171" duration="160" />
   <frame tileid="172" duration="160" />
   <frame tileid="173" duration="160" />
   <frame tileid="174" duration="160" />
   <frame tileid="175" duration="160" />
   <frame tileid="176" duration="160" />
  </animation>
 </tile>
 <tile id="172">
  <properties>
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="176" height="110" source="fort_props/bunting_x.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.4" y="58.2" width="7.2" height="3.6">
    <ellipse />
   </object>
   <object id="2" x="132.4" y="106.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="173">
  <properties>
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="176" height="110" source="fort_props/bunting_x.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.4" y="58.2" width="7.2" height="3.6">
    <ellipse />
   </object>
   <object id="2" x="132.4" y="106.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="174">
  <properties>
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="176" height="110" source="fort_props/bunting_x.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.4" y="58.2" width="7.2" height="3.6">
    <ellipse />
   </object>
   <object id="2" x="132.4" y="106.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="175">
  <properties>
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="176" height="110" source="fort_props/bunting_x.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.4" y="58.2" width="7.2" height="3.6">
    <ellipse />
   </object>
   <object id="2" x="132.4" y="106.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="176">
  <properties>
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="176" height="110" source="fort_props/bunting_x.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.4" y="58.2" width="7.2" height="3.6">
    <ellipse />
   </object>
   <object id="2" x="132.4" y="106.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="177">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="132" height="88" source="fort_props/stall_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="66" y="69">
    <polygon points="9.6,-19.2 38.4,-4.8 -9.6,19.2 -38.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="178">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="76" height="56" source="fort_props/casks_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="38" y="43">
    <polygon points="7.2,-14 28,-3.6 -7.2,14 -28,3.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="179">
  <properties>
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="176" height="110" source="fort_props/bunting_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="132.4" y="58.2" width="7.2" height="3.6">
    <ellipse />
   </object>
   <object id="2" x="36.4" y="106.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="179" duration="160" />
   <frame tileid="180" duration="160" />
   <frame tileid="181" duration="160" />
   <frame tileid="182" duration="160" />
   <frame tileid="183" duration="160" />
   <frame tileid="184" duration="160" />
  </animation>
 </tile>
 <tile id="180">
  <properties>
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="176" height="110" source="fort_props/bunting_y.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="132.4" y="58.2" width="7.2" height="3.6">
    <ellipse />
   </object>
   <object id="2" x="36.4" y="106.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="181">
  <properties>
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="176" height="110" source="fort_props/bunting_y.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="132.4" y="58.2" width="7.2" height="3.6">
    <ellipse />
   </object>
   <object id="2" x="36.4" y="106.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="182">
  <properties>
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="176" height="110" source="fort_props/bunting_y.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="132.4" y="58.2" width="7.2" height="3.6">
    <ellipse />
   </object>
   <object id="2" x="36.4" y="106.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="183">
  <properties>
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="176" height="110" source="fort_props/bunting_y.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="132.4" y="58.2" width="7.2" height="3.6">
    <ellipse />
   </object>
   <object id="2" x="36.4" y="106.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="184">
  <properties>
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="176" height="110" source="fort_props/bunting_y.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="132.4" y="58.2" width="7.2" height="3.6">
    <ellipse />
   </object>
   <object id="2" x="36.4" y="106.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
</tileset>
