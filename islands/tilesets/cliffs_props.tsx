<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cliffs_props" tilewidth="272" tileheight="203" tilecount="143" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="188" height="139" source="cliffs_props/crag_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="61.4" y="101.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="194" height="138" source="cliffs_props/crag_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="64.4" y="100.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="182" height="124" source="cliffs_props/crag_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="58.4" y="86.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="178" height="134" source="cliffs_props/crag_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="56.4" y="96.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="140" height="100" source="cliffs_props/crag_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="37.4" y="62.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="134" height="91" source="cliffs_props/crag_5.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.4" y="53.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="104" height="64" source="cliffs_props/crag_6.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.4" y="25.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="88" height="57" source="cliffs_props/crag_7.png" />
  <objectgroup draworder="index">
   <object id="1" x="11.4" y="19.7" width="65.2" height="32.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="143" source="cliffs_props/high_falls.png" />
  <animation>
   <frame tileid="8" duration="100" />
   <frame tileid="9" duration="100" />
   <frame tileid="10" duration="100" />
   <frame tileid="11" duration="100" />
   <frame tileid="12" duration="100" />
   <frame tileid="13" duration="100" />
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="143" source="cliffs_props/high_falls.1.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="143" source="cliffs_props/high_falls.2.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="143" source="cliffs_props/high_falls.3.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="143" source="cliffs_props/high_falls.4.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="143" source="cliffs_props/high_falls.5.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="foot" type="int" value="23" />
  </properties>
  <image width="196" height="147" source="cliffs_props/stack_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="67.05" y="108.5" width="61.9" height="31.0">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="14" duration="320" />
   <frame tileid="15" duration="320" />
   <frame tileid="16" duration="320" />
   <frame tileid="17" duration="320" />
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="foot" type="int" value="23" />
  </properties>
  <image width="196" height="147" source="cliffs_props/stack_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="67.05" y="108.5" width="61.9" height="31.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="foot" type="int" value="23" />
  </properties>
  <image width="196" height="147" source="cliffs_props/stack_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="67.05" y="108.5" width="61.9" height="31.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="foot" type="int" value="23" />
  </properties>
  <image width="196" height="147" source="cliffs_props/stack_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="67.05" y="108.5" width="61.9" height="31.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="122" height="99" source="cliffs_props/stack_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.55" y="66.8" width="48.9" height="24.4">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="18" duration="320" />
   <frame tileid="19" duration="320" />
   <frame tileid="20" duration="320" />
   <frame tileid="21" duration="320" />
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="122" height="99" source="cliffs_props/stack_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.55" y="66.8" width="48.9" height="24.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="20">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="122" height="99" source="cliffs_props/stack_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.55" y="66.8" width="48.9" height="24.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="122" height="99" source="cliffs_props/stack_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.55" y="66.8" width="48.9" height="24.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="80" height="56" source="cliffs_props/stack_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="20.45" y="29.2" width="39.1" height="19.6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="22" duration="320" />
   <frame tileid="23" duration="320" />
   <frame tileid="24" duration="320" />
   <frame tileid="25" duration="320" />
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="80" height="56" source="cliffs_props/stack_2.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="20.45" y="29.2" width="39.1" height="19.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="80" height="56" source="cliffs_props/stack_2.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="20.45" y="29.2" width="39.1" height="19.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="80" height="56" source="cliffs_props/stack_2.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="20.45" y="29.2" width="39.1" height="19.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="71" />
  </properties>
  <image width="68" height="77" source="cliffs_props/brink_0.png" />
  <animation>
   <frame tileid="26" duration="320" />
   <frame tileid="27" duration="320" />
   <frame tileid="28" duration="320" />
   <frame tileid="29" duration="320" />
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="71" />
  </properties>
  <image width="68" height="77" source="cliffs_props/brink_0.1.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="71" />
  </properties>
  <image width="68" height="77" source="cliffs_props/brink_0.2.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="71" />
  </properties>
  <image width="68" height="77" source="cliffs_props/brink_0.3.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="64" />
  </properties>
  <image width="68" height="70" source="cliffs_props/brink_1.png" />
  <animation>
   <frame tileid="30" duration="320" />
   <frame tileid="31" duration="320" />
   <frame tileid="32" duration="320" />
   <frame tileid="33" duration="320" />
  </animation>
 </tile>
 <tile id="31">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="64" />
  </properties>
  <image width="68" height="70" source="cliffs_props/brink_1.1.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="64" />
  </properties>
  <image width="68" height="70" source="cliffs_props/brink_1.2.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="64" />
  </properties>
  <image width="68" height="70" source="cliffs_props/brink_1.3.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="74" />
  </properties>
  <image width="68" height="81" source="cliffs_props/brink_2.png" />
  <animation>
   <frame tileid="34" duration="320" />
   <frame tileid="35" duration="320" />
   <frame tileid="36" duration="320" />
   <frame tileid="37" duration="320" />
  </animation>
 </tile>
 <tile id="35">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="74" />
  </properties>
  <image width="68" height="81" source="cliffs_props/brink_2.1.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="74" />
  </properties>
  <image width="68" height="81" source="cliffs_props/brink_2.2.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="74" />
  </properties>
  <image width="68" height="81" source="cliffs_props/brink_2.3.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="67" />
  </properties>
  <image width="68" height="74" source="cliffs_props/brink_3.png" />
  <animation>
   <frame tileid="38" duration="320" />
   <frame tileid="39" duration="320" />
   <frame tileid="40" duration="320" />
   <frame tileid="41" duration="320" />
  </animation>
 </tile>
 <tile id="39">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="67" />
  </properties>
  <image width="68" height="74" source="cliffs_props/brink_3.1.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="67" />
  </properties>
  <image width="68" height="74" source="cliffs_props/brink_3.2.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="67" />
  </properties>
  <image width="68" height="74" source="cliffs_props/brink_3.3.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="43" />
  </properties>
  <image width="68" height="50" source="cliffs_props/brink_4.png" />
  <animation>
   <frame tileid="42" duration="320" />
   <frame tileid="43" duration="320" />
   <frame tileid="44" duration="320" />
   <frame tileid="45" duration="320" />
  </animation>
 </tile>
 <tile id="43">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="43" />
  </properties>
  <image width="68" height="50" source="cliffs_props/brink_4.1.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="43" />
  </properties>
  <image width="68" height="50" source="cliffs_props/brink_4.2.png" />
 </tile>
 <tile id="45">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="43" />
  </properties>
  <image width="68" height="50" source="cliffs_props/brink_4.3.png" />
 </tile>
 <tile id="46">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="43" />
  </properties>
  <image width="68" height="50" source="cliffs_props/brink_5.png" />
  <animation>
   <frame tileid="46" duration="320" />
   <frame tileid="47" duration="320" />
   <frame tileid="48" duration="320" />
   <frame tileid="49" duration="320" />
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="43" />
  </properties>
  <image width="68" height="50" source="cliffs_props/brink_5.1.png" />
 </tile>
 <tile id="48">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="43" />
  </properties>
  <image width="68" height="50" source="cliffs_props/brink_5.2.png" />
 </tile>
 <tile id="49">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="43" />
  </properties>
  <image width="68" height="50" source="cliffs_props/brink_5.3.png" />
 </tile>
 <tile id="50">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="68" height="34" source="cliffs_props/brink_6.png" />
  <animation>
   <frame tileid="50" duration="320" />
   <frame tileid="51" duration="320" />
   <frame tileid="52" duration="320" />
   <frame tileid="53" duration="320" />
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="68" height="34" source="cliffs_props/brink_6.1.png" />
 </tile>
 <tile id="52">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="68" height="34" source="cliffs_props/brink_6.2.png" />
 </tile>
 <tile id="53">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="68" height="34" source="cliffs_props/brink_6.3.png" />
 </tile>
 <tile id="54">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="68" height="34" source="cliffs_props/brink_7.png" />
  <animation>
   <frame tileid="54" duration="320" />
   <frame tileid="55" duration="320" />
   <frame tileid="56" duration="320" />
   <frame tileid="57" duration="320" />
  </animation>
 </tile>
 <tile id="55">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="68" height="34" source="cliffs_props/brink_7.1.png" />
 </tile>
 <tile id="56">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="68" height="34" source="cliffs_props/brink_7.2.png" />
 </tile>
 <tile id="57">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="68" height="34" source="cliffs_props/brink_7.3.png" />
 </tile>
 <tile id="58">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="62" height="17" source="cliffs_props/breaker_0.png" />
  <animation>
   <frame tileid="58" duration="240" />
   <frame tileid="59" duration="240" />
   <frame tileid="60" duration="240" />
   <frame tileid="61" duration="240" />
   <frame tileid="62" duration="240" />
   <frame tileid="63" duration="240" />
   <frame tileid="64" duration="240" />
   <frame tileid="65" duration="240" />
  </animation>
 </tile>
 <tile id="59">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="62" height="17" source="cliffs_props/breaker_0.1.png" />
 </tile>
 <tile id="60">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="62" height="17" source="cliffs_props/breaker_0.2.png" />
 </tile>
 <tile id="61">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="62" height="17" source="cliffs_props/breaker_0.3.png" />
 </tile>
 <tile id="62">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="62" height="17" source="cliffs_props/breaker_0.4.png" />
 </tile>
 <tile id="63">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="62" height="17" source="cliffs_props/breaker_0.5.png" />
 </tile>
 <tile id="64">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="62" height="17" source="cliffs_props/breaker_0.6.png" />
 </tile>
 <tile id="65">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="62" height="17" source="cliffs_props/breaker_0.7.png" />
 </tile>
 <tile id="66">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="62" height="18" source="cliffs_props/breaker_1.png" />
  <animation>
   <frame tileid="66" duration="240" />
   <frame tileid="67" duration="240" />
   <frame tileid="68" duration="240" />
   <frame tileid="69" duration="240" />
   <frame tileid="70" duration="240" />
   <frame tileid="71" duration="240" />
   <frame tileid="72" duration="240" />
   <frame tileid="73" duration="240" />
  </animation>
 </tile>
 <tile id="67">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="62" height="18" source="cliffs_props/breaker_1.1.png" />
 </tile>
 <tile id="68">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="62" height="18" source="cliffs_props/breaker_1.2.png" />
 </tile>
 <tile id="69">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="62" height="18" source="cliffs_props/breaker_1.3.png" />
 </tile>
 <tile id="70">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="62" height="18" source="cliffs_props/breaker_1.4.png" />
 </tile>
 <tile id="71">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="62" height="18" source="cliffs_props/breaker_1.5.png" />
 </tile>
 <tile id="72">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="62" height="18" source="cliffs_props/breaker_1.6.png" />
 </tile>
 <tile id="73">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="62" height="18" source="cliffs_props/breaker_1.7.png" />
 </tile>
 <tile id="74">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="60" height="18" source="cliffs_props/breaker_2.png" />
  <animation>
   <frame tileid="74" duration="240" />
   <frame tileid="75" duration="240" />
   <frame tileid="76" duration="240" />
   <frame tileid="77" duration="240" />
   <frame tileid="78" duration="240" />
   <frame tileid="79" duration="240" />
   <frame tileid="80" duration="240" />
   <frame tileid="81" duration="240" />
  </animation>
 </tile>
 <tile id="75">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="60" height="18" source="cliffs_props/breaker_2.1.png" />
 </tile>
 <tile id="76">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="60" height="18" source="cliffs_props/breaker_2.2.png" />
 </tile>
 <tile id="77">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="60" height="18" source="cliffs_props/breaker_2.3.png" />
 </tile>
 <tile id="78">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="60" height="18" source="cliffs_props/breaker_2.4.png" />
 </tile>
 <tile id="79">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="60" height="18" source="cliffs_props/breaker_2.5.png" />
 </tile>
 <tile id="80">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="60" height="18" source="cliffs_props/breaker_2.6.png" />
 </tile>
 <tile id="81">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="60" height="18" source="cliffs_props/breaker_2.7.png" />
 </tile>
 <tile id="82">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="58" height="20" source="cliffs_props/windy_grass_0.png" />
  <animation>
   <frame tileid="82" duration="200" />
   <frame tileid="83" duration="200" />
   <frame tileid="84" duration="200" />
   <frame tileid="85" duration="200" />
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="58" height="20" source="cliffs_props/windy_grass_0.1.png" />
 </tile>
 <tile id="84">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="58" height="20" source="cliffs_props/windy_grass_0.2.png" />
 </tile>
 <tile id="85">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="58" height="20" source="cliffs_props/windy_grass_0.3.png" />
 </tile>
 <tile id="86">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="62" height="24" source="cliffs_props/windy_grass_1.png" />
  <animation>
   <frame tileid="86" duration="200" />
   <frame tileid="87" duration="200" />
   <frame tileid="88" duration="200" />
   <frame tileid="89" duration="200" />
  </animation>
 </tile>
 <tile id="87">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="62" height="24" source="cliffs_props/windy_grass_1.1.png" />
 </tile>
 <tile id="88">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="62" height="24" source="cliffs_props/windy_grass_1.2.png" />
 </tile>
 <tile id="89">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="62" height="24" source="cliffs_props/windy_grass_1.3.png" />
 </tile>
 <tile id="90">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="50" height="19" source="cliffs_props/windy_grass_2.png" />
  <animation>
   <frame tileid="90" duration="200" />
   <frame tileid="91" duration="200" />
   <frame tileid="92" duration="200" />
   <frame tileid="93" duration="200" />
  </animation>
 </tile>
 <tile id="91">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="50" height="19" source="cliffs_props/windy_grass_2.1.png" />
 </tile>
 <tile id="92">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="50" height="19" source="cliffs_props/windy_grass_2.2.png" />
 </tile>
 <tile id="93">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="50" height="19" source="cliffs_props/windy_grass_2.3.png" />
 </tile>
 <tile id="94">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="30" height="16" source="cliffs_props/heather_0.png" />
 </tile>
 <tile id="95">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="38" height="18" source="cliffs_props/heather_1.png" />
 </tile>
 <tile id="96">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="50" height="22" source="cliffs_props/heather_2.png" />
 </tile>
 <tile id="97">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="228" height="82" source="cliffs_props/pine_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="105.85" y="70.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="98">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="272" height="97" source="cliffs_props/pine_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="127.85" y="85.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="99">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="32" />
  </properties>
  <image width="258" height="203" source="cliffs_props/tower.png" />
  <objectgroup draworder="index">
   <object id="1" x="76.95" y="145.0" width="104.1" height="52.0">
    <ellipse />
   </object>
   <object id="2" x="149.55" y="174.9" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="100">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="50" height="34" source="cliffs_props/parapet_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="25" y="23">
    <polygon points="-11.2,-10.4 20.8,5.6 11.2,10.4 -20.8,-5.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="101">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="52" height="36" source="cliffs_props/parapet_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="26" y="26">
    <polygon points="11.2,-10.4 20.8,-5.6 -11.2,10.4 -20.8,5.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="102">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="78" height="37" source="cliffs_props/rusted_cannon_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="20.0" y="13.5" width="38.0" height="19.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="103">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="56" height="32" source="cliffs_props/rusted_cannon_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="9.0" y="13.5" width="38.0" height="19.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="104">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="26" height="16" source="cliffs_props/nest_0.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="38" height="22" source="cliffs_props/nest_1.png" />
 </tile>
 <tile id="106">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="36" height="23" source="cliffs_props/nest_2.png" />
 </tile>
 <tile id="107">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="96" height="50" source="cliffs_props/deck_x_0.png" />
 </tile>
 <tile id="108">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="98" height="50" source="cliffs_props/deck_x_1.png" />
 </tile>
 <tile id="109">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="36" height="36" source="cliffs_props/rail_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="18" y="27">
    <polygon points="-14.4,-8.8 17.6,7.2 14.4,8.8 -17.6,-7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="110">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="92" height="47" source="cliffs_props/deck_shade_x.png" />
 </tile>
 <tile id="111">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="98" height="49" source="cliffs_props/deck_y_0.png" />
 </tile>
 <tile id="112">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="100" height="50" source="cliffs_props/deck_y_1.png" />
 </tile>
 <tile id="113">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="36" height="36" source="cliffs_props/rail_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="18" y="27">
    <polygon points="14.4,-8.8 17.6,-7.2 -14.4,8.8 -17.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="114">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="92" height="47" source="cliffs_props/deck_shade_y.png" />
 </tile>
 <tile id="115">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="50" height="51" source="cliffs_props/deck_level_0.png" />
 </tile>
 <tile id="116">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="50" height="51" source="cliffs_props/deck_level_1.png" />
 </tile>
 <tile id="117">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="50" height="21" source="cliffs_props/rail_level.png" />
  <objectgroup draworder="index">
   <object id="1" x="25" y="19">
    <polygon points="-22.7,-1.1 22.7,-1.1 22.7,1.1 -22.7,1.1" />
   </object>
  </objectgroup>
 </tile>
 <tile id="118">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="44" height="43" source="cliffs_props/deck_shade_level.png" />
 </tile>
 <tile id="119">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="42" height="32" source="cliffs_props/bridge_post.png" />
 </tile>
 <tile id="120">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="62" height="41" source="cliffs_props/bramble_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="8.35" y="11.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="121">
  <properties>
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="76" height="44" source="cliffs_props/bramble_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.35" y="16.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="122">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="74" height="51" source="cliffs_props/bramble_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="14.35" y="24.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="123">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="80" height="61" source="cliffs_props/bramble_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="17.35" y="34.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="124">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="154" height="87" source="cliffs_props/tendril_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="64.35" y="70.65" width="25.3" height="12.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="125">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="94" height="77" source="cliffs_props/tendril_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.35" y="60.65" width="25.3" height="12.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="126">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="142" height="79" source="cliffs_props/giant_root_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="11.3" y="53.95" width="36.2" height="18.1">
    <ellipse />
   </object>
   <object id="2" x="38.8" y="53.95" width="36.2" height="18.1">
    <ellipse />
   </object>
   <object id="3" x="67.0" y="53.95" width="36.2" height="18.1">
    <ellipse />
   </object>
   <object id="4" x="94.5" y="53.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="127">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="142" height="60" source="cliffs_props/giant_root_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="11.3" y="34.95" width="36.2" height="18.1">
    <ellipse />
   </object>
   <object id="2" x="38.8" y="34.95" width="36.2" height="18.1">
    <ellipse />
   </object>
   <object id="3" x="67.0" y="34.95" width="36.2" height="18.1">
    <ellipse />
   </object>
   <object id="4" x="94.5" y="34.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="128">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="82" height="22" source="cliffs_props/runner_0.png" />
 </tile>
 <tile id="129">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="80" height="31" source="cliffs_props/runner_1.png" />
 </tile>
 <tile id="130">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="70" height="35" source="cliffs_props/runner_2.png" />
 </tile>
 <tile id="131">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="52" height="39" source="cliffs_props/runner_3.png" />
 </tile>
 <tile id="132">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="78" height="48" source="cliffs_props/flytrap_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.2" y="36.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="132" duration="340" />
   <frame tileid="133" duration="340" />
   <frame tileid="134" duration="340" />
   <frame tileid="135" duration="340" />
  </animation>
 </tile>
 <tile id="133">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="78" height="48" source="cliffs_props/flytrap_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.2" y="36.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="134">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="78" height="48" source="cliffs_props/flytrap_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.2" y="36.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="135">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="78" height="48" source="cliffs_props/flytrap_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.2" y="36.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="136">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="40" height="40" source="cliffs_props/flytrap_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="13.2" y="29.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="136" duration="410" />
   <frame tileid="137" duration="410" />
   <frame tileid="138" duration="410" />
   <frame tileid="139" duration="410" />
  </animation>
 </tile>
 <tile id="137">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="40" height="40" source="cliffs_props/flytrap_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="13.2" y="29.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="138">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="40" height="40" source="cliffs_props/flytrap_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="13.2" y="29.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="139">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="40" height="40" source="cliffs_props/flytrap_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="13.2" y="29.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="140">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="58" height="50" source="cliffs_props/pitchers.png" />
  <objectgroup draworder="index">
   <object id="1" x="17.7" y="35.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="141">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="31" />
  </properties>
  <image width="168" height="105" source="cliffs_props/thorn_gate_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="84" y="74">
    <polygon points="-49.6,-32.8 65.6,24.8 49.6,32.8 -65.6,-24.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="142">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="31" />
  </properties>
  <image width="180" height="108" source="cliffs_props/thorn_gate_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="90" y="77">
    <polygon points="49.6,-32.8 65.6,-24.8 -49.6,32.8 -65.6,24.8" />
   </object>
  </objectgroup>
 </tile>
</tileset>
