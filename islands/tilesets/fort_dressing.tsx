<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fort_dressing" tilewidth="248" tileheight="124" tilecount="63" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="38" height="13" source="fort_dressing/posy_white_0.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="70" height="23" source="fort_dressing/posy_white_1.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="46" height="33" source="fort_dressing/shrub_white.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="40" height="20" source="fort_dressing/posy_gold_0.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="90" height="27" source="fort_dressing/posy_gold_1.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="42" height="28" source="fort_dressing/shrub_gold.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="46" height="17" source="fort_dressing/posy_pink_0.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="54" height="23" source="fort_dressing/posy_pink_1.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="42" height="28" source="fort_dressing/shrub_pink.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="32" height="19" source="fort_dressing/posy_blue_0.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="52" height="23" source="fort_dressing/posy_blue_1.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="42" height="31" source="fort_dressing/shrub_blue.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="34" height="18" source="fort_dressing/lavender_0.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="42" height="23" source="fort_dressing/lavender_1.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="48" height="25" source="fort_dressing/lavender_2.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="30" height="15" source="fort_dressing/toadstools_0.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="24" height="15" source="fort_dressing/toadstools_1.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="68" height="26" source="fort_dressing/drift_0.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="46" height="24" source="fort_dressing/puddle_0.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="120" height="55" source="fort_dressing/drift_1.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="58" height="33" source="fort_dressing/puddle_1.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="42" />
  </properties>
  <image width="174" height="78" source="fort_dressing/drift_2.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="98" height="42" source="fort_dressing/puddle_2.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="104" height="40" source="fort_dressing/straw_0.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="36" height="11" source="fort_dressing/wrack_0.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="110" height="39" source="fort_dressing/straw_1.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="30" height="10" source="fort_dressing/wrack_1.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="10" height="8" source="fort_dressing/scallop.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="16" height="10" source="fort_dressing/starfish.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="31" />
  </properties>
  <image width="124" height="62" source="fort_dressing/medallion_0.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="62" />
  </properties>
  <image width="248" height="124" source="fort_dressing/medallion_1.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="23" />
  </properties>
  <image width="92" height="46" source="fort_dressing/rug_x.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="23" />
  </properties>
  <image width="92" height="46" source="fort_dressing/rug_y.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="18" height="13" source="fort_dressing/dove_0.png" />
  <animation>
   <frame tileid="33" duration="190" />
   <frame tileid="34" duration="190" />
   <frame tileid="35" duration="190" />
   <frame tileid="36" duration="190" />
   <frame tileid="37" duration="190" />
   <frame tileid="38" duration="190" />
  </animation>
 </tile>
 <tile id="34">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="18" height="13" source="fort_dressing/dove_0.1.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="18" height="13" source="fort_dressing/dove_0.2.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="18" height="13" source="fort_dressing/dove_0.3.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="18" height="13" source="fort_dressing/dove_0.4.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="18" height="13" source="fort_dressing/dove_0.5.png" />
 </tile>
 <tile id="39">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="18" height="13" source="fort_dressing/dove_1.png" />
  <animation>
   <frame tileid="39" duration="250" />
   <frame tileid="40" duration="250" />
   <frame tileid="41" duration="250" />
   <frame tileid="42" duration="250" />
   <frame tileid="43" duration="250" />
   <frame tileid="44" duration="250" />
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="18" height="13" source="fort_dressing/dove_1.1.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="18" height="13" source="fort_dressing/dove_1.2.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="18" height="13" source="fort_dressing/dove_1.3.png" />
 </tile>
 <tile id="43">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="18" height="13" source="fort_dressing/dove_1.4.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="18" height="13" source="fort_dressing/dove_1.5.png" />
 </tile>
 <tile id="45">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="42" height="30" source="fort_dressing/bulrushes_0.png" />
  <animation>
   <frame tileid="45" duration="340" />
   <frame tileid="46" duration="340" />
   <frame tileid="47" duration="340" />
   <frame tileid="48" duration="340" />
  </animation>
 </tile>
 <tile id="46">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="42" height="30" source="fort_dressing/bulrushes_0.1.png" />
 </tile>
 <tile id="47">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="42" height="30" source="fort_dressing/bulrushes_0.2.png" />
 </tile>
 <tile id="48">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="42" height="30" source="fort_dressing/bulrushes_0.3.png" />
 </tile>
 <tile id="49">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="82" height="44" source="fort_dressing/sunken_rocks_0.png" />
 </tile>
 <tile id="50">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="48" height="34" source="fort_dressing/bulrushes_1.png" />
  <animation>
   <frame tileid="50" duration="340" />
   <frame tileid="51" duration="340" />
   <frame tileid="52" duration="340" />
   <frame tileid="53" duration="340" />
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="48" height="34" source="fort_dressing/bulrushes_1.1.png" />
 </tile>
 <tile id="52">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="48" height="34" source="fort_dressing/bulrushes_1.2.png" />
 </tile>
 <tile id="53">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="48" height="34" source="fort_dressing/bulrushes_1.3.png" />
 </tile>
 <tile id="54">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="68" height="37" source="fort_dressing/sunken_rocks_1.png" />
 </tile>
 <tile id="55">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="fort_dressing/carp.png" />
  <animation>
   <frame tileid="55" duration="160" />
   <frame tileid="56" duration="160" />
   <frame tileid="57" duration="160" />
   <frame tileid="58" duration="160" />
   <frame tileid="59" duration="160" />
   <frame tileid="60" duration="160" />
   <frame tileid="61" duration="160" />
   <frame tileid="62" duration="160" />
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="fort_dressing/carp.1.png" />
 </tile>
 <tile id="57">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="fort_dressing/carp.2.png" />
 </tile>
 <tile id="58">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="fort_dressing/carp.3.png" />
 </tile>
 <tile id="59">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="fort_dressing/carp.4.png" />
 </tile>
 <tile id="60">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="fort_dressing/carp.5.png" />
 </tile>
 <tile id="61">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="fort_dressing/carp.6.png" />
 </tile>
 <tile id="62">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="fort_dressing/carp.7.png" />
 </tile>
</tileset>
