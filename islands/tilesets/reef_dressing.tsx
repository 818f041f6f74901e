<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="reef_dressing" tilewidth="124" tileheight="62" tilecount="79" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="32" height="22" source="reef_dressing/mound_pink_0.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="54" height="35" source="reef_dressing/mound_pink_1.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="78" height="53" source="reef_dressing/mound_pink_2.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="32" height="23" source="reef_dressing/mound_teal_0.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="54" height="36" source="reef_dressing/mound_teal_1.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="78" height="50" source="reef_dressing/mound_teal_2.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="34" height="23" source="reef_dressing/mound_violet_0.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="54" height="36" source="reef_dressing/mound_violet_1.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="78" height="54" source="reef_dressing/mound_violet_2.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="30" height="22" source="reef_dressing/mound_amber_0.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="54" height="36" source="reef_dressing/mound_amber_1.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="78" height="53" source="reef_dressing/mound_amber_2.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="38" height="17" source="reef_dressing/ribbons_green_0.png" />
  <animation>
   <frame tileid="12" duration="380" />
   <frame tileid="13" duration="380" />
   <frame tileid="14" duration="380" />
   <frame tileid="15" duration="380" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="38" height="17" source="reef_dressing/ribbons_green_0.1.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="38" height="17" source="reef_dressing/ribbons_green_0.2.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="38" height="17" source="reef_dressing/ribbons_green_0.3.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="70" height="34" source="reef_dressing/ribbons_green_1.png" />
  <animation>
   <frame tileid="16" duration="380" />
   <frame tileid="17" duration="380" />
   <frame tileid="18" duration="380" />
   <frame tileid="19" duration="380" />
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="70" height="34" source="reef_dressing/ribbons_green_1.1.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="70" height="34" source="reef_dressing/ribbons_green_1.2.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="70" height="34" source="reef_dressing/ribbons_green_1.3.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="106" height="54" source="reef_dressing/ribbons_green_2.png" />
  <animation>
   <frame tileid="20" duration="380" />
   <frame tileid="21" duration="380" />
   <frame tileid="22" duration="380" />
   <frame tileid="23" duration="380" />
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="106" height="54" source="reef_dressing/ribbons_green_2.1.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="106" height="54" source="reef_dressing/ribbons_green_2.2.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="106" height="54" source="reef_dressing/ribbons_green_2.3.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="50" height="26" source="reef_dressing/tide_pool_0.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="64" height="35" source="reef_dressing/tide_pool_1.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="114" height="47" source="reef_dressing/tide_pool_2.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="46" height="32" source="reef_dressing/glowing_aqua_0.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="52" height="19" source="reef_dressing/pens_aqua_0.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="72" height="47" source="reef_dressing/glowing_aqua_1.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="38" height="19" source="reef_dressing/pens_aqua_1.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="48" height="31" source="reef_dressing/glowing_lilac_0.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="54" height="23" source="reef_dressing/pens_lilac_0.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="72" height="48" source="reef_dressing/glowing_lilac_1.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="70" height="23" source="reef_dressing/pens_lilac_1.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="50" height="32" source="reef_dressing/glowing_gold_0.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="48" height="23" source="reef_dressing/pens_gold_0.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="72" height="47" source="reef_dressing/glowing_gold_1.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="38" height="20" source="reef_dressing/pens_gold_1.png" />
 </tile>
 <tile id="39">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="38" height="17" source="reef_dressing/ribbons_aqua_0.png" />
  <animation>
   <frame tileid="39" duration="380" />
   <frame tileid="40" duration="380" />
   <frame tileid="41" duration="380" />
   <frame tileid="42" duration="380" />
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="38" height="17" source="reef_dressing/ribbons_aqua_0.1.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="38" height="17" source="reef_dressing/ribbons_aqua_0.2.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="38" height="17" source="reef_dressing/ribbons_aqua_0.3.png" />
 </tile>
 <tile id="43">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="70" height="34" source="reef_dressing/ribbons_aqua_1.png" />
  <animation>
   <frame tileid="43" duration="380" />
   <frame tileid="44" duration="380" />
   <frame tileid="45" duration="380" />
   <frame tileid="46" duration="380" />
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="70" height="34" source="reef_dressing/ribbons_aqua_1.1.png" />
 </tile>
 <tile id="45">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="70" height="34" source="reef_dressing/ribbons_aqua_1.2.png" />
 </tile>
 <tile id="46">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="70" height="34" source="reef_dressing/ribbons_aqua_1.3.png" />
 </tile>
 <tile id="47">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="106" height="54" source="reef_dressing/ribbons_aqua_2.png" />
  <animation>
   <frame tileid="47" duration="380" />
   <frame tileid="48" duration="380" />
   <frame tileid="49" duration="380" />
   <frame tileid="50" duration="380" />
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="106" height="54" source="reef_dressing/ribbons_aqua_2.1.png" />
 </tile>
 <tile id="49">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="106" height="54" source="reef_dressing/ribbons_aqua_2.2.png" />
 </tile>
 <tile id="50">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="106" height="54" source="reef_dressing/ribbons_aqua_2.3.png" />
 </tile>
 <tile id="51">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="31" />
  </properties>
  <image width="124" height="62" source="reef_dressing/medallion.png" />
 </tile>
 <tile id="52">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="84" height="44" source="reef_dressing/rug.png" />
 </tile>
 <tile id="53">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="80" height="34" source="reef_dressing/sunken_reef_0.png" />
 </tile>
 <tile id="54">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="27" source="reef_dressing/shoal_0.png" />
  <animation>
   <frame tileid="54" duration="140" />
   <frame tileid="55" duration="140" />
   <frame tileid="56" duration="140" />
   <frame tileid="57" duration="140" />
   <frame tileid="58" duration="140" />
   <frame tileid="59" duration="140" />
   <frame tileid="60" duration="140" />
   <frame tileid="61" duration="140" />
  </animation>
 </tile>
 <tile id="55">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="27" source="reef_dressing/shoal_0.1.png" />
 </tile>
 <tile id="56">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="27" source="reef_dressing/shoal_0.2.png" />
 </tile>
 <tile id="57">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="27" source="reef_dressing/shoal_0.3.png" />
 </tile>
 <tile id="58">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="27" source="reef_dressing/shoal_0.4.png" />
 </tile>
 <tile id="59">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="27" source="reef_dressing/shoal_0.5.png" />
 </tile>
 <tile id="60">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="27" source="reef_dressing/shoal_0.6.png" />
 </tile>
 <tile id="61">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="52" height="27" source="reef_dressing/shoal_0.7.png" />
 </tile>
 <tile id="62">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="100" height="36" source="reef_dressing/sunken_reef_1.png" />
 </tile>
 <tile id="63">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="reef_dressing/shoal_1.png" />
  <animation>
   <frame tileid="63" duration="140" />
   <frame tileid="64" duration="140" />
   <frame tileid="65" duration="140" />
   <frame tileid="66" duration="140" />
   <frame tileid="67" duration="140" />
   <frame tileid="68" duration="140" />
   <frame tileid="69" duration="140" />
   <frame tileid="70" duration="140" />
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="reef_dressing/shoal_1.1.png" />
 </tile>
 <tile id="65">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="reef_dressing/shoal_1.2.png" />
 </tile>
 <tile id="66">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="reef_dressing/shoal_1.3.png" />
 </tile>
 <tile id="67">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="reef_dressing/shoal_1.4.png" />
 </tile>
 <tile id="68">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="reef_dressing/shoal_1.5.png" />
 </tile>
 <tile id="69">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="reef_dressing/shoal_1.6.png" />
 </tile>
 <tile id="70">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="56" height="24" source="reef_dressing/shoal_1.7.png" />
 </tile>
 <tile id="71">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="60" height="30" source="reef_dressing/planks_0.png" />
 </tile>
 <tile id="72">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="68" height="20" source="reef_dressing/coins_0.png" />
 </tile>
 <tile id="73">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="48" height="28" source="reef_dressing/planks_1.png" />
 </tile>
 <tile id="74">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="70" height="25" source="reef_dressing/coins_1.png" />
 </tile>
 <tile id="75">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="60" height="26" source="reef_dressing/ammonite_0.png" />
 </tile>
 <tile id="76">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="104" height="42" source="reef_dressing/ammonite_1.png" />
 </tile>
 <tile id="77">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="82" height="46" source="reef_dressing/lost_net.png" />
 </tile>
 <tile id="78">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="16" height="16" source="reef_dressing/lamp.png" />
 </tile>
</tileset>
