<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ship" tilewidth="802" tileheight="562" tilecount="90" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="helm">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="102" height="66" source="ship/helm.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.9" y="46.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="48" height="43" source="ship/cannon_far.png" />
  <objectgroup draworder="index">
   <object id="1" x="24" y="34">
    <polygon points="-5.6,-10.8 21.6,2.8 5.6,10.8 -21.6,-2.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="72" height="34" source="ship/cannon_near.png" />
  <objectgroup draworder="index">
   <object id="1" x="36" y="24">
    <polygon points="-5.6,-10.8 21.6,2.8 5.6,10.8 -21.6,-2.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="68" height="43" source="ship/capstan.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.0" y="22.5" width="38.0" height="19.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="48" height="34" source="ship/barrel.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.7" y="22.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="60" height="42" source="ship/barrels.png" />
  <objectgroup draworder="index">
   <object id="1" x="7.35" y="22.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="56" height="35" source="ship/crate.png" />
  <objectgroup draworder="index">
   <object id="1" x="28" y="27">
    <polygon points="0,-8 16,0 0,8 -16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="80" height="57" source="ship/crates.png" />
  <objectgroup draworder="index">
   <object id="1" x="40" y="45">
    <polygon points="7.2,-13.2 32.8,-0.4 -0.8,16.4 -26.4,3.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="28" height="21" source="ship/cannonballs.png" />
  <objectgroup draworder="index">
   <object id="1" x="4.05" y="9.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="28" height="26" source="ship/rope_coil.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="247" />
   <property name="offset_x" type="int" value="-163" />
   <property name="offset_y" type="int" value="81" />
  </properties>
  <image width="802" height="562" source="ship/hull.png" />
 </tile>
 <tile id="11" type="cabin_door">
  <properties>
   <property name="foot" type="int" value="12" />
   <property name="offset_x" type="int" value="3" />
   <property name="offset_y" type="int" value="-1" />
  </properties>
  <image width="50" height="63" source="ship/cabin_door.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="34" />
   <property name="offset_y" type="int" value="-17" />
  </properties>
  <image width="440" height="353" source="ship/mizzen_mast.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="103" />
   <property name="offset_y" type="int" value="17" />
  </properties>
  <image width="134" height="245" source="ship/mizzen_shrouds.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="7" />
   <property name="offset_x" type="int" value="-185" />
   <property name="offset_y" type="int" value="93" />
  </properties>
  <image width="380" height="447" source="ship/main_mast.png" />
  <objectgroup draworder="index">
   <object id="1" x="175.05" y="432.55" width="29.9" height="14.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-107" />
   <property name="offset_y" type="int" value="132" />
  </properties>
  <image width="152" height="236" source="ship/main_shrouds.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-375" />
   <property name="offset_y" type="int" value="187" />
  </properties>
  <image width="362" height="399" source="ship/fore_mast.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-319" />
   <property name="offset_y" type="int" value="215" />
  </properties>
  <image width="108" height="220" source="ship/fore_shrouds.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="69" />
   <property name="offset_y" type="int" value="33" />
  </properties>
  <image width="118" height="139" source="ship/flag.png" />
  <animation>
   <frame tileid="18" duration="110" />
   <frame tileid="19" duration="110" />
   <frame tileid="20" duration="110" />
   <frame tileid="21" duration="110" />
   <frame tileid="22" duration="110" />
   <frame tileid="23" duration="110" />
   <frame tileid="24" duration="110" />
   <frame tileid="25" duration="110" />
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="69" />
   <property name="offset_y" type="int" value="33" />
  </properties>
  <image width="118" height="139" source="ship/flag.1.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="69" />
   <property name="offset_y" type="int" value="33" />
  </properties>
  <image width="118" height="139" source="ship/flag.2.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="69" />
   <property name="offset_y" type="int" value="33" />
  </properties>
  <image width="118" height="139" source="ship/flag.3.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="69" />
   <property name="offset_y" type="int" value="33" />
  </properties>
  <image width="118" height="139" source="ship/flag.4.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="69" />
   <property name="offset_y" type="int" value="33" />
  </properties>
  <image width="118" height="139" source="ship/flag.5.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="69" />
   <property name="offset_y" type="int" value="33" />
  </properties>
  <image width="118" height="139" source="ship/flag.6.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="69" />
   <property name="offset_y" type="int" value="33" />
  </properties>
  <image width="118" height="139" source="ship/flag.7.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="6" />
   <property name="offset_x" type="int" value="-414" />
   <property name="offset_y" type="int" value="330" />
  </properties>
  <image width="96" height="98" source="ship/foam_0.png" />
  <animation>
   <frame tileid="26" duration="240" />
   <frame tileid="27" duration="240" />
   <frame tileid="28" duration="240" />
   <frame tileid="29" duration="240" />
   <frame tileid="30" duration="240" />
   <frame tileid="31" duration="240" />
   <frame tileid="32" duration="240" />
   <frame tileid="33" duration="240" />
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="6" />
   <property name="offset_x" type="int" value="-414" />
   <property name="offset_y" type="int" value="330" />
  </properties>
  <image width="96" height="98" source="ship/foam_0.1.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="6" />
   <property name="offset_x" type="int" value="-414" />
   <property name="offset_y" type="int" value="330" />
  </properties>
  <image width="96" height="98" source="ship/foam_0.2.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="6" />
   <property name="offset_x" type="int" value="-414" />
   <property name="offset_y" type="int" value="330" />
  </properties>
  <image width="96" height="98" source="ship/foam_0.3.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="6" />
   <property name="offset_x" type="int" value="-414" />
   <property name="offset_y" type="int" value="330" />
  </properties>
  <image width="96" height="98" source="ship/foam_0.4.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="6" />
   <property name="offset_x" type="int" value="-414" />
   <property name="offset_y" type="int" value="330" />
  </properties>
  <image width="96" height="98" source="ship/foam_0.5.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="6" />
   <property name="offset_x" type="int" value="-414" />
   <property name="offset_y" type="int" value="330" />
  </properties>
  <image width="96" height="98" source="ship/foam_0.6.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="6" />
   <property name="offset_x" type="int" value="-414" />
   <property name="offset_y" type="int" value="330" />
  </properties>
  <image width="96" height="98" source="ship/foam_0.7.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
   <property name="offset_x" type="int" value="-315" />
   <property name="offset_y" type="int" value="290" />
  </properties>
  <image width="128" height="35" source="ship/foam_1.png" />
  <animation>
   <frame tileid="34" duration="240" />
   <frame tileid="35" duration="240" />
   <frame tileid="36" duration="240" />
   <frame tileid="37" duration="240" />
   <frame tileid="38" duration="240" />
   <frame tileid="39" duration="240" />
   <frame tileid="40" duration="240" />
   <frame tileid="41" duration="240" />
  </animation>
 </tile>
 <tile id="35">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
   <property name="offset_x" type="int" value="-315" />
   <property name="offset_y" type="int" value="290" />
  </properties>
  <image width="128" height="35" source="ship/foam_1.1.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
   <property name="offset_x" type="int" value="-315" />
   <property name="offset_y" type="int" value="290" />
  </properties>
  <image width="128" height="35" source="ship/foam_1.2.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
   <property name="offset_x" type="int" value="-315" />
   <property name="offset_y" type="int" value="290" />
  </properties>
  <image width="128" height="35" source="ship/foam_1.3.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
   <property name="offset_x" type="int" value="-315" />
   <property name="offset_y" type="int" value="290" />
  </properties>
  <image width="128" height="35" source="ship/foam_1.4.png" />
 </tile>
 <tile id="39">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
   <property name="offset_x" type="int" value="-315" />
   <property name="offset_y" type="int" value="290" />
  </properties>
  <image width="128" height="35" source="ship/foam_1.5.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
   <property name="offset_x" type="int" value="-315" />
   <property name="offset_y" type="int" value="290" />
  </properties>
  <image width="128" height="35" source="ship/foam_1.6.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
   <property name="offset_x" type="int" value="-315" />
   <property name="offset_y" type="int" value="290" />
  </properties>
  <image width="128" height="35" source="ship/foam_1.7.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-187" />
   <property name="offset_y" type="int" value="281" />
  </properties>
  <image width="128" height="76" source="ship/foam_2.png" />
  <animation>
   <frame tileid="42" duration="240" />
   <frame tileid="43" duration="240" />
   <frame tileid="44" duration="240" />
   <frame tileid="45" duration="240" />
   <frame tileid="46" duration="240" />
   <frame tileid="47" duration="240" />
   <frame tileid="48" duration="240" />
   <frame tileid="49" duration="240" />
  </animation>
 </tile>
 <tile id="43">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-187" />
   <property name="offset_y" type="int" value="281" />
  </properties>
  <image width="128" height="76" source="ship/foam_2.1.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-187" />
   <property name="offset_y" type="int" value="281" />
  </properties>
  <image width="128" height="76" source="ship/foam_2.2.png" />
 </tile>
 <tile id="45">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-187" />
   <property name="offset_y" type="int" value="281" />
  </properties>
  <image width="128" height="76" source="ship/foam_2.3.png" />
 </tile>
 <tile id="46">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-187" />
   <property name="offset_y" type="int" value="281" />
  </properties>
  <image width="128" height="76" source="ship/foam_2.4.png" />
 </tile>
 <tile id="47">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-187" />
   <property name="offset_y" type="int" value="281" />
  </properties>
  <image width="128" height="76" source="ship/foam_2.5.png" />
 </tile>
 <tile id="48">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-187" />
   <property name="offset_y" type="int" value="281" />
  </properties>
  <image width="128" height="76" source="ship/foam_2.6.png" />
 </tile>
 <tile id="49">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-187" />
   <property name="offset_y" type="int" value="281" />
  </properties>
  <image width="128" height="76" source="ship/foam_2.7.png" />
 </tile>
 <tile id="50">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-59" />
   <property name="offset_y" type="int" value="226" />
  </properties>
  <image width="128" height="87" source="ship/foam_3.png" />
  <animation>
   <frame tileid="50" duration="240" />
   <frame tileid="51" duration="240" />
   <frame tileid="52" duration="240" />
   <frame tileid="53" duration="240" />
   <frame tileid="54" duration="240" />
   <frame tileid="55" duration="240" />
   <frame tileid="56" duration="240" />
   <frame tileid="57" duration="240" />
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-59" />
   <property name="offset_y" type="int" value="226" />
  </properties>
  <image width="128" height="87" source="ship/foam_3.1.png" />
 </tile>
 <tile id="52">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-59" />
   <property name="offset_y" type="int" value="226" />
  </properties>
  <image width="128" height="87" source="ship/foam_3.2.png" />
 </tile>
 <tile id="53">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-59" />
   <property name="offset_y" type="int" value="226" />
  </properties>
  <image width="128" height="87" source="ship/foam_3.3.png" />
 </tile>
 <tile id="54">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-59" />
   <property name="offset_y" type="int" value="226" />
  </properties>
  <image width="128" height="87" source="ship/foam_3.4.png" />
 </tile>
 <tile id="55">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-59" />
   <property name="offset_y" type="int" value="226" />
  </properties>
  <image width="128" height="87" source="ship/foam_3.5.png" />
 </tile>
 <tile id="56">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-59" />
   <property name="offset_y" type="int" value="226" />
  </properties>
  <image width="128" height="87" source="ship/foam_3.6.png" />
 </tile>
 <tile id="57">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-59" />
   <property name="offset_y" type="int" value="226" />
  </properties>
  <image width="128" height="87" source="ship/foam_3.7.png" />
 </tile>
 <tile id="58">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
   <property name="offset_x" type="int" value="69" />
   <property name="offset_y" type="int" value="152" />
  </properties>
  <image width="128" height="103" source="ship/foam_4.png" />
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
   <property name="offset_x" type="int" value="69" />
   <property name="offset_y" type="int" value="152" />
  </properties>
  <image width="128" height="103" source="ship/foam_4.1.png" />
 </tile>
 <tile id="60">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
   <property name="offset_x" type="int" value="69" />
   <property name="offset_y" type="int" value="152" />
  </properties>
  <image width="128" height="103" source="ship/foam_4.2.png" />
 </tile>
 <tile id="61">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
   <property name="offset_x" type="int" value="69" />
   <property name="offset_y" type="int" value="152" />
  </properties>
  <image width="128" height="103" source="ship/foam_4.3.png" />
 </tile>
 <tile id="62">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
   <property name="offset_x" type="int" value="69" />
   <property name="offset_y" type="int" value="152" />
  </properties>
  <image width="128" height="103" source="ship/foam_4.4.png" />
 </tile>
 <tile id="63">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
   <property name="offset_x" type="int" value="69" />
   <property name="offset_y" type="int" value="152" />
  </properties>
  <image width="128" height="103" source="ship/foam_4.5.png" />
 </tile>
 <tile id="64">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
   <property name="offset_x" type="int" value="69" />
   <property name="offset_y" type="int" value="152" />
  </properties>
  <image width="128" height="103" source="ship/foam_4.6.png" />
 </tile>
 <tile id="65">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
   <property name="offset_x" type="int" value="69" />
   <property name="offset_y" type="int" value="152" />
  </properties>
  <image width="128" height="103" source="ship/foam_4.7.png" />
 </tile>
 <tile id="66">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="143" />
   <property name="offset_y" type="int" value="85" />
  </properties>
  <image width="48" height="36" source="ship/foam_5.png" />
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
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="143" />
   <property name="offset_y" type="int" value="85" />
  </properties>
  <image width="48" height="36" source="ship/foam_5.1.png" />
 </tile>
 <tile id="68">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="143" />
   <property name="offset_y" type="int" value="85" />
  </properties>
  <image width="48" height="36" source="ship/foam_5.2.png" />
 </tile>
 <tile id="69">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="143" />
   <property name="offset_y" type="int" value="85" />
  </properties>
  <image width="48" height="36" source="ship/foam_5.3.png" />
 </tile>
 <tile id="70">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="143" />
   <property name="offset_y" type="int" value="85" />
  </properties>
  <image width="48" height="36" source="ship/foam_5.4.png" />
 </tile>
 <tile id="71">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="143" />
   <property name="offset_y" type="int" value="85" />
  </properties>
  <image width="48" height="36" source="ship/foam_5.5.png" />
 </tile>
 <tile id="72">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="143" />
   <property name="offset_y" type="int" value="85" />
  </properties>
  <image width="48" height="36" source="ship/foam_5.6.png" />
 </tile>
 <tile id="73">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="143" />
   <property name="offset_y" type="int" value="85" />
  </properties>
  <image width="48" height="36" source="ship/foam_5.7.png" />
 </tile>
 <tile id="74">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-421" />
   <property name="offset_y" type="int" value="143" />
  </properties>
  <image width="32" height="38" source="ship/rail_0.png" />
 </tile>
 <tile id="75">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-389" />
   <property name="offset_y" type="int" value="159" />
  </properties>
  <image width="32" height="51" source="ship/rail_1.png" />
 </tile>
 <tile id="76">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-357" />
   <property name="offset_y" type="int" value="175" />
  </properties>
  <image width="32" height="46" source="ship/rail_2.png" />
 </tile>
 <tile id="77">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-325" />
   <property name="offset_y" type="int" value="182" />
  </properties>
  <image width="32" height="37" source="ship/rail_3.png" />
 </tile>
 <tile id="78">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-293" />
   <property name="offset_y" type="int" value="217" />
  </properties>
  <image width="32" height="56" source="ship/rail_4.png" />
 </tile>
 <tile id="79">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-261" />
   <property name="offset_y" type="int" value="205" />
  </properties>
  <image width="32" height="34" source="ship/rail_5.png" />
 </tile>
 <tile id="80">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-229" />
   <property name="offset_y" type="int" value="193" />
  </properties>
  <image width="32" height="33" source="ship/rail_6.png" />
 </tile>
 <tile id="81">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-197" />
   <property name="offset_y" type="int" value="181" />
  </properties>
  <image width="32" height="34" source="ship/rail_7.png" />
 </tile>
 <tile id="82">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-165" />
   <property name="offset_y" type="int" value="167" />
  </properties>
  <image width="32" height="35" source="ship/rail_8.png" />
 </tile>
 <tile id="83">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-133" />
   <property name="offset_y" type="int" value="151" />
  </properties>
  <image width="32" height="35" source="ship/rail_9.png" />
 </tile>
 <tile id="84">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-101" />
   <property name="offset_y" type="int" value="135" />
  </properties>
  <image width="32" height="34" source="ship/rail_10.png" />
 </tile>
 <tile id="85">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-69" />
   <property name="offset_y" type="int" value="119" />
  </properties>
  <image width="32" height="35" source="ship/rail_11.png" />
 </tile>
 <tile id="86">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-37" />
   <property name="offset_y" type="int" value="103" />
  </properties>
  <image width="32" height="35" source="ship/rail_12.png" />
 </tile>
 <tile id="87">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="-5" />
   <property name="offset_y" type="int" value="87" />
  </properties>
  <image width="32" height="37" source="ship/rail_13.png" />
 </tile>
 <tile id="88">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="27" />
   <property name="offset_y" type="int" value="70" />
  </properties>
  <image width="32" height="39" source="ship/rail_14.png" />
 </tile>
 <tile id="89">
  <properties>
   <property name="foot" type="int" value="0" />
   <property name="offset_x" type="int" value="57" />
   <property name="offset_y" type="int" value="52" />
  </properties>
  <image width="28" height="56" source="ship/rail_15.png" />
 </tile>
</tileset>
