<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ruins_props" tilewidth="580" tileheight="303" tilecount="602" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="52" height="36" source="ruins_props/wall_x_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="26" y="25">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="52" height="40" source="ruins_props/wall_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="26" y="29">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="88" height="49" source="ruins_props/wall_x_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="88" height="65" source="ruins_props/wall_x_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="54">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="112" height="72" source="ruins_props/wall_x_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="56" y="61">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="54" height="56" source="ruins_props/wall_x_5.png" />
  <objectgroup draworder="index">
   <object id="1" x="27" y="45">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="116" height="86" source="ruins_props/window_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="58" y="74">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="54" height="34" source="ruins_props/balustrade_x_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="27" y="24">
    <polygon points="-12.8,-9.6 19.2,6.4 12.8,9.6 -19.2,-6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="158" height="112" source="ruins_props/arch_x_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="79" y="92">
    <polygon points="-24.8,-19.6 39.2,12.4 24.8,19.6 -39.2,-12.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="40" height="34" source="ruins_props/balustrade_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="20" y="24">
    <polygon points="-12.8,-9.6 19.2,6.4 12.8,9.6 -19.2,-6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="152" height="112" source="ruins_props/arch_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="92">
    <polygon points="-24.8,-19.6 39.2,12.4 24.8,19.6 -39.2,-12.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="75" />
  </properties>
  <image width="258" height="140" source="ruins_props/bridge_x.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="80" height="42" source="ruins_props/fallen_column_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="40" y="30">
    <polygon points="-16.8,-15.6 31.2,8.4 16.8,15.6 -31.2,-8.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="54" height="31" source="ruins_props/wall_y_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="27" y="20">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="54" height="30" source="ruins_props/wall_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="27" y="19">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="88" height="57" source="ruins_props/wall_y_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="46">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="88" height="60" source="ruins_props/wall_y_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="49">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="110" height="74" source="ruins_props/wall_y_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="55" y="63">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="54" height="43" source="ruins_props/wall_y_5.png" />
  <objectgroup draworder="index">
   <object id="1" x="27" y="32">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="118" height="82" source="ruins_props/window_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="59" y="70">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="20">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="54" height="34" source="ruins_props/balustrade_y_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="27" y="24">
    <polygon points="12.8,-9.6 19.2,-6.4 -12.8,9.6 -19.2,6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="158" height="112" source="ruins_props/arch_y_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="79" y="92">
    <polygon points="24.8,-19.6 39.2,-12.4 -24.8,19.6 -39.2,12.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="42" height="26" source="ruins_props/balustrade_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="21" y="16">
    <polygon points="12.8,-9.6 19.2,-6.4 -12.8,9.6 -19.2,6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="152" height="106" source="ruins_props/arch_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="86">
    <polygon points="24.8,-19.6 39.2,-12.4 -24.8,19.6 -39.2,12.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="75" />
  </properties>
  <image width="258" height="140" source="ruins_props/bridge_y.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="66" height="47" source="ruins_props/fallen_column_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="33" y="31">
    <polygon points="16.8,-15.6 31.2,-8.4 -16.8,15.6 -31.2,8.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="146" height="101" source="ruins_props/column_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="58.5" y="83.75" width="29.0" height="14.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="82" height="68" source="ruins_props/column_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="26.5" y="50.75" width="29.0" height="14.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="28">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="48" height="42" source="ruins_props/column_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="9.5" y="24.75" width="29.0" height="14.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="29">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="66" height="42" source="ruins_props/rubble_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="3.6" y="10.3" width="58.8" height="29.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="30">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="50" height="29" source="ruins_props/rubble_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="4.65" y="7.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="18" height="16" source="ruins_props/chips_0.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="24" height="13" source="ruins_props/chips_1.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="37" />
  </properties>
  <image width="222" height="146" source="ruins_props/house_x_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="111" y="109">
    <polygon points="-9.6,-35.2 70.4,4.8 9.6,35.2 -70.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="34">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="36" />
  </properties>
  <image width="262" height="183" source="ruins_props/house_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="131" y="147">
    <polygon points="-9.6,-35.2 70.4,4.8 9.6,35.2 -70.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="35">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="37" />
  </properties>
  <image width="228" height="149" source="ruins_props/house_x_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="114" y="112">
    <polygon points="-9.6,-35.2 70.4,4.8 9.6,35.2 -70.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="36">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="28" />
  </properties>
  <image width="166" height="103" source="ruins_props/portcullis_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="83" y="75">
    <polygon points="-52.8,-34.4 68.8,26.4 52.8,34.4 -68.8,-26.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="37">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="37" />
  </properties>
  <image width="224" height="155" source="ruins_props/house_y_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="112" y="118">
    <polygon points="9.6,-35.2 70.4,-4.8 -9.6,35.2 -70.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="38">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="36" />
  </properties>
  <image width="262" height="174" source="ruins_props/house_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="131" y="138">
    <polygon points="9.6,-35.2 70.4,-4.8 -9.6,35.2 -70.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="39">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="37" />
  </properties>
  <image width="228" height="158" source="ruins_props/house_y_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="114" y="121">
    <polygon points="9.6,-35.2 70.4,-4.8 -9.6,35.2 -70.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="40">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="28" />
  </properties>
  <image width="164" height="103" source="ruins_props/portcullis_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="82" y="75">
    <polygon points="52.8,-34.4 68.8,-26.4 -52.8,34.4 -68.8,26.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="41">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="254" height="172" source="ruins_props/tower_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="79.5" y="123.25" width="95.0" height="47.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="42">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="204" height="154" source="ruins_props/tower_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="54.5" y="105.25" width="95.0" height="47.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="43">
  <properties>
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="224" height="160" source="ruins_props/gate_arch.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="112" height="79" source="ruins_props/gate_pier.png" />
  <objectgroup draworder="index">
   <object id="1" x="56" y="70">
    <polygon points="0,-9.6 19.2,0 0,9.6 -19.2,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="45">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="39" />
  </properties>
  <image width="250" height="204" source="ruins_props/chapel.png" />
  <objectgroup draworder="index">
   <object id="1" x="125" y="165">
    <polygon points="-41.6,-32 64,20.8 41.6,32 -64,-20.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="46">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="23" />
  </properties>
  <image width="134" height="73" source="ruins_props/bell.png" />
  <objectgroup draworder="index">
   <object id="1" x="26.25" y="29.65" width="81.5" height="40.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="47">
  <properties>
   <property name="foot" type="int" value="41" />
  </properties>
  <image width="164" height="136" source="ruins_props/fountain.png" />
  <objectgroup draworder="index">
   <object id="1" x="9.6" y="58.8" width="144.8" height="72.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="48">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="250" height="155" source="ruins_props/statue.png" />
  <objectgroup draworder="index">
   <object id="1" x="125" y="130">
    <polygon points="0,-24.8 49.6,0 0,24.8 -49.6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="49">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="70" height="51" source="ruins_props/statue_head.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.9" y="30.95" width="36.2" height="18.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="56" height="63" source="ruins_props/brazier.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.05" y="51.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="50" duration="110" />
   <frame tileid="51" duration="110" />
   <frame tileid="52" duration="110" />
   <frame tileid="53" duration="110" />
   <frame tileid="54" duration="110" />
   <frame tileid="55" duration="110" />
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="56" height="63" source="ruins_props/brazier.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.05" y="51.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="56" height="63" source="ruins_props/brazier.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.05" y="51.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="56" height="63" source="ruins_props/brazier.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.05" y="51.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="54">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="56" height="63" source="ruins_props/brazier.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.05" y="51.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="55">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="56" height="63" source="ruins_props/brazier.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.05" y="51.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="56">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="120" height="90" source="ruins_props/banner.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.65" y="81.85" width="12.7" height="6.3">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="56" duration="220" />
   <frame tileid="57" duration="220" />
   <frame tileid="58" duration="220" />
   <frame tileid="59" duration="220" />
   <frame tileid="60" duration="220" />
   <frame tileid="61" duration="220" />
  </animation>
 </tile>
 <tile id="57">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="120" height="90" source="ruins_props/banner.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.65" y="81.85" width="12.7" height="6.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="58">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="120" height="90" source="ruins_props/banner.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.65" y="81.85" width="12.7" height="6.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="59">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="120" height="90" source="ruins_props/banner.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.65" y="81.85" width="12.7" height="6.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="120" height="90" source="ruins_props/banner.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.65" y="81.85" width="12.7" height="6.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="61">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="120" height="90" source="ruins_props/banner.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.65" y="81.85" width="12.7" height="6.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="62">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="132" height="86" source="ruins_props/stall_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="66" y="68">
    <polygon points="-8,-18.4 36.8,4 8,18.4 -36.8,-4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="63">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="110" height="80" source="ruins_props/stall_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="55" y="62">
    <polygon points="8,-18.4 36.8,-4 -8,18.4 -36.8,4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="64">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="90" height="45" source="ruins_props/cannon_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="22.35" y="16.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="70" height="41" source="ruins_props/cannon_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.35" y="16.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="88" height="62" source="ruins_props/cannon_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="21.35" y="30.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="67">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="58" height="53" source="ruins_props/cargo.png" />
  <objectgroup draworder="index">
   <object id="1" x="4.1" y="25.55" width="49.8" height="24.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="68">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="82" height="53" source="ruins_props/anchor.png" />
  <objectgroup draworder="index">
   <object id="1" x="27.4" y="43.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="69">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="50" height="19" source="ruins_props/bones_0.png" />
 </tile>
 <tile id="70">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="50" height="18" source="ruins_props/bones_1.png" />
 </tile>
 <tile id="71">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="46" height="34" source="ruins_props/ivy_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.95" y="16.95" width="24.1" height="12.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="72">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="78" height="52" source="ruins_props/ivy_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.4" y="25.2" width="39.2" height="19.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="73">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="48" height="17" source="ruins_props/reeds_0.png" />
  <animation>
   <frame tileid="73" duration="280" />
   <frame tileid="74" duration="280" />
   <frame tileid="75" duration="280" />
   <frame tileid="76" duration="280" />
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="48" height="17" source="ruins_props/reeds_0.1.png" />
 </tile>
 <tile id="75">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="48" height="17" source="ruins_props/reeds_0.2.png" />
 </tile>
 <tile id="76">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="48" height="17" source="ruins_props/reeds_0.3.png" />
 </tile>
 <tile id="77">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="58" height="23" source="ruins_props/reeds_1.png" />
  <animation>
   <frame tileid="77" duration="280" />
   <frame tileid="78" duration="280" />
   <frame tileid="79" duration="280" />
   <frame tileid="80" duration="280" />
  </animation>
 </tile>
 <tile id="78">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="58" height="23" source="ruins_props/reeds_1.1.png" />
 </tile>
 <tile id="79">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="58" height="23" source="ruins_props/reeds_1.2.png" />
 </tile>
 <tile id="80">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="58" height="23" source="ruins_props/reeds_1.3.png" />
 </tile>
 <tile id="81" type="boat">
  <properties>
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="88" height="54" source="ruins_props/boat_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="24">
    <polygon points="-14.4,-16.8 33.6,7.2 14.4,16.8 -33.6,-7.2" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="81" duration="340" />
   <frame tileid="82" duration="340" />
   <frame tileid="83" duration="340" />
   <frame tileid="84" duration="340" />
  </animation>
 </tile>
 <tile id="82" type="boat">
  <properties>
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="88" height="54" source="ruins_props/boat_x.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="24">
    <polygon points="-14.4,-16.8 33.6,7.2 14.4,16.8 -33.6,-7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="83" type="boat">
  <properties>
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="88" height="54" source="ruins_props/boat_x.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="24">
    <polygon points="-14.4,-16.8 33.6,7.2 14.4,16.8 -33.6,-7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="84" type="boat">
  <properties>
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="88" height="54" source="ruins_props/boat_x.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="24">
    <polygon points="-14.4,-16.8 33.6,7.2 14.4,16.8 -33.6,-7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="85" type="boat">
  <properties>
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="88" height="57" source="ruins_props/boat_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="27">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="85" duration="340" />
   <frame tileid="86" duration="340" />
   <frame tileid="87" duration="340" />
   <frame tileid="88" duration="340" />
  </animation>
 </tile>
 <tile id="86" type="boat">
  <properties>
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="88" height="57" source="ruins_props/boat_y.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="27">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="87" type="boat">
  <properties>
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="88" height="57" source="ruins_props/boat_y.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="27">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="88" type="boat">
  <properties>
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="88" height="57" source="ruins_props/boat_y.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="27">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="89">
  <properties>
   <property name="foot" type="int" value="51" />
  </properties>
  <image width="176" height="125" source="ruins_props/sunken_house_0.png" />
  <animation>
   <frame tileid="89" duration="340" />
   <frame tileid="90" duration="340" />
   <frame tileid="91" duration="340" />
   <frame tileid="92" duration="340" />
  </animation>
 </tile>
 <tile id="90">
  <properties>
   <property name="foot" type="int" value="51" />
  </properties>
  <image width="176" height="125" source="ruins_props/sunken_house_0.1.png" />
 </tile>
 <tile id="91">
  <properties>
   <property name="foot" type="int" value="51" />
  </properties>
  <image width="176" height="125" source="ruins_props/sunken_house_0.2.png" />
 </tile>
 <tile id="92">
  <properties>
   <property name="foot" type="int" value="51" />
  </properties>
  <image width="176" height="125" source="ruins_props/sunken_house_0.3.png" />
 </tile>
 <tile id="93">
  <properties>
   <property name="foot" type="int" value="51" />
  </properties>
  <image width="184" height="137" source="ruins_props/sunken_house_1.png" />
  <animation>
   <frame tileid="93" duration="340" />
   <frame tileid="94" duration="340" />
   <frame tileid="95" duration="340" />
   <frame tileid="96" duration="340" />
  </animation>
 </tile>
 <tile id="94">
  <properties>
   <property name="foot" type="int" value="51" />
  </properties>
  <image width="184" height="137" source="ruins_props/sunken_house_1.1.png" />
 </tile>
 <tile id="95">
  <properties>
   <property name="foot" type="int" value="51" />
  </properties>
  <image width="184" height="137" source="ruins_props/sunken_house_1.2.png" />
 </tile>
 <tile id="96">
  <properties>
   <property name="foot" type="int" value="51" />
  </properties>
  <image width="184" height="137" source="ruins_props/sunken_house_1.3.png" />
 </tile>
 <tile id="97">
  <properties>
   <property name="foot" type="int" value="47" />
  </properties>
  <image width="168" height="119" source="ruins_props/sunken_house_2.png" />
  <animation>
   <frame tileid="97" duration="340" />
   <frame tileid="98" duration="340" />
   <frame tileid="99" duration="340" />
   <frame tileid="100" duration="340" />
  </animation>
 </tile>
 <tile id="98">
  <properties>
   <property name="foot" type="int" value="47" />
  </properties>
  <image width="168" height="119" source="ruins_props/sunken_house_2.1.png" />
 </tile>
 <tile id="99">
  <properties>
   <property name="foot" type="int" value="47" />
  </properties>
  <image width="168" height="119" source="ruins_props/sunken_house_2.2.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="foot" type="int" value="47" />
  </properties>
  <image width="168" height="119" source="ruins_props/sunken_house_2.3.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="foot" type="int" value="36" />
  </properties>
  <image width="144" height="147" source="ruins_props/sunken_tower.png" />
  <animation>
   <frame tileid="101" duration="340" />
   <frame tileid="102" duration="340" />
   <frame tileid="103" duration="340" />
   <frame tileid="104" duration="340" />
  </animation>
 </tile>
 <tile id="102">
  <properties>
   <property name="foot" type="int" value="36" />
  </properties>
  <image width="144" height="147" source="ruins_props/sunken_tower.1.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="foot" type="int" value="36" />
  </properties>
  <image width="144" height="147" source="ruins_props/sunken_tower.2.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="foot" type="int" value="36" />
  </properties>
  <image width="144" height="147" source="ruins_props/sunken_tower.3.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="126" height="94" source="ruins_props/sunken_arch.png" />
  <animation>
   <frame tileid="105" duration="340" />
   <frame tileid="106" duration="340" />
   <frame tileid="107" duration="340" />
   <frame tileid="108" duration="340" />
  </animation>
 </tile>
 <tile id="106">
  <properties>
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="126" height="94" source="ruins_props/sunken_arch.1.png" />
 </tile>
 <tile id="107">
  <properties>
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="126" height="94" source="ruins_props/sunken_arch.2.png" />
 </tile>
 <tile id="108">
  <properties>
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="126" height="94" source="ruins_props/sunken_arch.3.png" />
 </tile>
 <tile id="109">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="128" height="74" source="ruins_props/sunken_column_0.png" />
  <animation>
   <frame tileid="109" duration="340" />
   <frame tileid="110" duration="340" />
   <frame tileid="111" duration="340" />
   <frame tileid="112" duration="340" />
  </animation>
 </tile>
 <tile id="110">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="128" height="74" source="ruins_props/sunken_column_0.1.png" />
 </tile>
 <tile id="111">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="128" height="74" source="ruins_props/sunken_column_0.2.png" />
 </tile>
 <tile id="112">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="128" height="74" source="ruins_props/sunken_column_0.3.png" />
 </tile>
 <tile id="113">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="48" height="48" source="ruins_props/sunken_column_1.png" />
  <animation>
   <frame tileid="113" duration="340" />
   <frame tileid="114" duration="340" />
   <frame tileid="115" duration="340" />
   <frame tileid="116" duration="340" />
  </animation>
 </tile>
 <tile id="114">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="48" height="48" source="ruins_props/sunken_column_1.1.png" />
 </tile>
 <tile id="115">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="48" height="48" source="ruins_props/sunken_column_1.2.png" />
 </tile>
 <tile id="116">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="48" height="48" source="ruins_props/sunken_column_1.3.png" />
 </tile>
 <tile id="117">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="72" height="36" source="ruins_props/sunken_rubble.png" />
  <animation>
   <frame tileid="117" duration="340" />
   <frame tileid="118" duration="340" />
   <frame tileid="119" duration="340" />
   <frame tileid="120" duration="340" />
  </animation>
 </tile>
 <tile id="118">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="72" height="36" source="ruins_props/sunken_rubble.1.png" />
 </tile>
 <tile id="119">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="72" height="36" source="ruins_props/sunken_rubble.2.png" />
 </tile>
 <tile id="120">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="72" height="36" source="ruins_props/sunken_rubble.3.png" />
 </tile>
 <tile id="121">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="24" height="29" source="ruins_props/crystals_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.05" y="17.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="121" duration="150" />
   <frame tileid="122" duration="150" />
   <frame tileid="123" duration="150" />
   <frame tileid="124" duration="150" />
   <frame tileid="125" duration="150" />
   <frame tileid="126" duration="150" />
   <frame tileid="127" duration="150" />
   <frame tileid="128" duration="150" />
  </animation>
 </tile>
 <tile id="122">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="24" height="29" source="ruins_props/crystals_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.05" y="17.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="123">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="24" height="29" source="ruins_props/crystals_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.05" y="17.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="124">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="24" height="29" source="ruins_props/crystals_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.05" y="17.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="125">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="24" height="29" source="ruins_props/crystals_0.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.05" y="17.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="126">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="24" height="29" source="ruins_props/crystals_0.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.05" y="17.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="127">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="24" height="29" source="ruins_props/crystals_0.6.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.05" y="17.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="128">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="24" height="29" source="ruins_props/crystals_0.7.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.05" y="17.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="129">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="30" height="31" source="ruins_props/crystals_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.65" y="16.8" width="24.7" height="12.4">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="129" duration="160" />
   <frame tileid="130" duration="160" />
   <frame tileid="131" duration="160" />
   <frame tileid="132" duration="160" />
   <frame tileid="133" duration="160" />
   <frame tileid="134" duration="160" />
   <frame tileid="135" duration="160" />
   <frame tileid="136" duration="160" />
  </animation>
 </tile>
 <tile id="130">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="30" height="31" source="ruins_props/crystals_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.65" y="16.8" width="24.7" height="12.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="131">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="30" height="31" source="ruins_props/crystals_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.65" y="16.8" width="24.7" height="12.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="132">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="30" height="31" source="ruins_props/crystals_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.65" y="16.8" width="24.7" height="12.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="133">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="30" height="31" source="ruins_props/crystals_1.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.65" y="16.8" width="24.7" height="12.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="134">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="30" height="31" source="ruins_props/crystals_1.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.65" y="16.8" width="24.7" height="12.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="135">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="30" height="31" source="ruins_props/crystals_1.6.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.65" y="16.8" width="24.7" height="12.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="136">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="30" height="31" source="ruins_props/crystals_1.7.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.65" y="16.8" width="24.7" height="12.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="137">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="46" height="52" source="ruins_props/crystals_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.2" y="30.1" width="35.6" height="17.8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="137" duration="170" />
   <frame tileid="138" duration="170" />
   <frame tileid="139" duration="170" />
   <frame tileid="140" duration="170" />
   <frame tileid="141" duration="170" />
   <frame tileid="142" duration="170" />
   <frame tileid="143" duration="170" />
   <frame tileid="144" duration="170" />
  </animation>
 </tile>
 <tile id="138">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="46" height="52" source="ruins_props/crystals_2.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.2" y="30.1" width="35.6" height="17.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="139">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="46" height="52" source="ruins_props/crystals_2.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.2" y="30.1" width="35.6" height="17.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="140">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="46" height="52" source="ruins_props/crystals_2.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.2" y="30.1" width="35.6" height="17.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="141">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="46" height="52" source="ruins_props/crystals_2.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.2" y="30.1" width="35.6" height="17.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="142">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="46" height="52" source="ruins_props/crystals_2.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.2" y="30.1" width="35.6" height="17.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="143">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="46" height="52" source="ruins_props/crystals_2.6.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.2" y="30.1" width="35.6" height="17.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="144">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="46" height="52" source="ruins_props/crystals_2.7.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.2" y="30.1" width="35.6" height="17.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="145">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="72" height="69" source="ruins_props/crystals_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.75" y="42.4" width="46.5" height="23.2">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="145" duration="180" />
   <frame tileid="146" duration="180" />
   <frame tileid="147" duration="180" />
   <frame tileid="148" duration="180" />
   <frame tileid="149" duration="180" />
   <frame tileid="150" duration="180" />
   <frame tileid="151" duration="180" />
   <frame tileid="152" duration="180" />
  </animation>
 </tile>
 <tile id="146">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="72" height="69" source="ruins_props/crystals_3.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.75" y="42.4" width="46.5" height="23.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="147">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="72" height="69" source="ruins_props/crystals_3.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.75" y="42.4" width="46.5" height="23.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="148">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="72" height="69" source="ruins_props/crystals_3.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.75" y="42.4" width="46.5" height="23.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="149">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="72" height="69" source="ruins_props/crystals_3.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.75" y="42.4" width="46.5" height="23.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="150">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="72" height="69" source="ruins_props/crystals_3.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.75" y="42.4" width="46.5" height="23.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="151">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="72" height="69" source="ruins_props/crystals_3.6.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.75" y="42.4" width="46.5" height="23.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="152">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="72" height="69" source="ruins_props/crystals_3.7.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.75" y="42.4" width="46.5" height="23.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="153">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="130" height="101" source="ruins_props/crystals_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.7" y="63.85" width="64.6" height="32.3">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="153" duration="190" />
   <frame tileid="154" duration="190" />
   <frame tileid="155" duration="190" />
   <frame tileid="156" duration="190" />
   <frame tileid="157" duration="190" />
   <frame tileid="158" duration="190" />
   <frame tileid="159" duration="190" />
   <frame tileid="160" duration="190" />
  </animation>
 </tile>
 <tile id="154">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="130" height="101" source="ruins_props/crystals_4.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.7" y="63.85" width="64.6" height="32.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="155">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="130" height="101" source="ruins_props/crystals_4.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.7" y="63.85" width="64.6" height="32.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="156">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="130" height="101" source="ruins_props/crystals_4.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.7" y="63.85" width="64.6" height="32.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="157">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="130" height="101" source="ruins_props/crystals_4.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.7" y="63.85" width="64.6" height="32.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="158">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="130" height="101" source="ruins_props/crystals_4.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.7" y="63.85" width="64.6" height="32.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="159">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="130" height="101" source="ruins_props/crystals_4.6.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.7" y="63.85" width="64.6" height="32.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="160">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="130" height="101" source="ruins_props/crystals_4.7.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.7" y="63.85" width="64.6" height="32.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="161">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="118" height="62" source="ruins_props/floating_0.png" />
  <animation>
   <frame tileid="161" duration="210" />
   <frame tileid="162" duration="210" />
   <frame tileid="163" duration="210" />
   <frame tileid="164" duration="210" />
   <frame tileid="165" duration="210" />
   <frame tileid="166" duration="210" />
   <frame tileid="167" duration="210" />
   <frame tileid="168" duration="210" />
  </animation>
 </tile>
 <tile id="162">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="118" height="62" source="ruins_props/floating_0.1.png" />
 </tile>
 <tile id="163">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="118" height="62" source="ruins_props/floating_0.2.png" />
 </tile>
 <tile id="164">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="118" height="62" source="ruins_props/floating_0.3.png" />
 </tile>
 <tile id="165">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="118" height="62" source="ruins_props/floating_0.4.png" />
 </tile>
 <tile id="166">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="118" height="62" source="ruins_props/floating_0.5.png" />
 </tile>
 <tile id="167">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="118" height="62" source="ruins_props/floating_0.6.png" />
 </tile>
 <tile id="168">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="118" height="62" source="ruins_props/floating_0.7.png" />
 </tile>
 <tile id="169">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="136" height="84" source="ruins_props/floating_1.png" />
  <animation>
   <frame tileid="169" duration="235" />
   <frame tileid="170" duration="235" />
   <frame tileid="171" duration="235" />
   <frame tileid="172" duration="235" />
   <frame tileid="173" duration="235" />
   <frame tileid="174" duration="235" />
   <frame tileid="175" duration="235" />
   <frame tileid="176" duration="235" />
  </animation>
 </tile>
 <tile id="170">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="136" height="84" source="ruins_props/floating_1.1.png" />
 </tile>
 <tile id="171">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="136" height="84" source="ruins_props/floating_1.2.png" />
 </tile>
 <tile id="172">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="136" height="84" source="ruins_props/floating_1.3.png" />
 </tile>
 <tile id="173">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="136" height="84" source="ruins_props/floating_1.4.png" />
 </tile>
 <tile id="174">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="136" height="84" source="ruins_props/floating_1.5.png" />
 </tile>
 <tile id="175">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="136" height="84" source="ruins_props/floating_1.6.png" />
 </tile>
 <tile id="176">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="136" height="84" source="ruins_props/floating_1.7.png" />
 </tile>
 <tile id="177">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="146" height="81" source="ruins_props/floating_2.png" />
  <animation>
   <frame tileid="177" duration="260" />
   <frame tileid="178" duration="260" />
   <frame tileid="179" duration="260" />
   <frame tileid="180" duration="260" />
   <frame tileid="181" duration="260" />
   <frame tileid="182" duration="260" />
   <frame tileid="183" duration="260" />
   <frame tileid="184" duration="260" />
  </animation>
 </tile>
 <tile id="178">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="146" height="81" source="ruins_props/floating_2.1.png" />
 </tile>
 <tile id="179">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="146" height="81" source="ruins_props/floating_2.2.png" />
 </tile>
 <tile id="180">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="146" height="81" source="ruins_props/floating_2.3.png" />
 </tile>
 <tile id="181">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="146" height="81" source="ruins_props/floating_2.4.png" />
 </tile>
 <tile id="182">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="146" height="81" source="ruins_props/floating_2.5.png" />
 </tile>
 <tile id="183">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="146" height="81" source="ruins_props/floating_2.6.png" />
 </tile>
 <tile id="184">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="146" height="81" source="ruins_props/floating_2.7.png" />
 </tile>
 <tile id="185">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="178" height="111" source="ruins_props/floating_3.png" />
  <animation>
   <frame tileid="185" duration="285" />
   <frame tileid="186" duration="285" />
   <frame tileid="187" duration="285" />
   <frame tileid="188" duration="285" />
   <frame tileid="189" duration="285" />
   <frame tileid="190" duration="285" />
   <frame tileid="191" duration="285" />
   <frame tileid="192" duration="285" />
  </animation>
 </tile>
 <tile id="186">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="178" height="111" source="ruins_props/floating_3.1.png" />
 </tile>
 <tile id="187">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="178" height="111" source="ruins_props/floating_3.2.png" />
 </tile>
 <tile id="188">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="178" height="111" source="ruins_props/floating_3.3.png" />
 </tile>
 <tile id="189">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="178" height="111" source="ruins_props/floating_3.4.png" />
 </tile>
 <tile id="190">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="178" height="111" source="ruins_props/floating_3.5.png" />
 </tile>
 <tile id="191">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="178" height="111" source="ruins_props/floating_3.6.png" />
 </tile>
 <tile id="192">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="178" height="111" source="ruins_props/floating_3.7.png" />
 </tile>
 <tile id="193">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="236" height="145" source="ruins_props/heart.png" />
  <objectgroup draworder="index">
   <object id="1" x="95.35" y="112.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="193" duration="230" />
   <frame tileid="194" duration="230" />
   <frame tileid="195" duration="230" />
   <frame tileid="196" duration="230" />
   <frame tileid="197" duration="230" />
   <frame tileid="198" duration="230" />
   <frame tileid="199" duration="230" />
   <frame tileid="200" duration="230" />
  </animation>
 </tile>
 <tile id="194">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="236" height="145" source="ruins_props/heart.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="95.35" y="112.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="195">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="236" height="145" source="ruins_props/heart.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="95.35" y="112.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="196">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="236" height="145" source="ruins_props/heart.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="95.35" y="112.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="197">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="236" height="145" source="ruins_props/heart.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="95.35" y="112.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="198">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="236" height="145" source="ruins_props/heart.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="95.35" y="112.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="199">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="236" height="145" source="ruins_props/heart.6.png" />
  <objectgroup draworder="index">
   <object id="1" x="95.35" y="112.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="200">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="236" height="145" source="ruins_props/heart.7.png" />
  <objectgroup draworder="index">
   <object id="1" x="95.35" y="112.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="201">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="28" />
  </properties>
  <image width="146" height="97" source="ruins_props/ward_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="73" y="69">
    <polygon points="-52.8,-34.4 68.8,26.4 52.8,34.4 -68.8,-26.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="202">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="31" />
  </properties>
  <image width="146" height="96" source="ruins_props/ward_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="73" y="65">
    <polygon points="52.8,-34.4 68.8,-26.4 -52.8,34.4 -68.8,26.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="203">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="157" />
  </properties>
  <image width="580" height="303" source="ruins_props/ritual_floor.png" />
 </tile>
 <tile id="500">
  <image width="64" height="32" source="ruins_props/ground/500.png" />
  <animation>
   <frame tileid="500" duration="240" />
   <frame tileid="501" duration="240" />
   <frame tileid="502" duration="240" />
   <frame tileid="503" duration="240" />
   <frame tileid="504" duration="240" />
   <frame tileid="505" duration="240" />
   <frame tileid="506" duration="240" />
   <frame tileid="507" duration="240" />
  </animation>
 </tile>
 <tile id="501">
  <image width="64" height="32" source="ruins_props/ground/501.png" />
 </tile>
 <tile id="502">
  <image width="64" height="32" source="ruins_props/ground/502.png" />
 </tile>
 <tile id="503">
  <image width="64" height="32" source="ruins_props/ground/503.png" />
 </tile>
 <tile id="504">
  <image width="64" height="32" source="ruins_props/ground/504.png" />
 </tile>
 <tile id="505">
  <image width="64" height="32" source="ruins_props/ground/505.png" />
 </tile>
 <tile id="506">
  <image width="64" height="32" source="ruins_props/ground/506.png" />
 </tile>
 <tile id="507">
  <image width="64" height="32" source="ruins_props/ground/507.png" />
 </tile>
 <tile id="508">
  <image width="64" height="32" source="ruins_props/ground/508.png" />
  <animation>
   <frame tileid="508" duration="240" />
   <frame tileid="509" duration="240" />
   <frame tileid="510" duration="240" />
   <frame tileid="511" duration="240" />
   <frame tileid="512" duration="240" />
   <frame tileid="513" duration="240" />
   <frame tileid="514" duration="240" />
   <frame tileid="515" duration="240" />
  </animation>
 </tile>
 <tile id="509">
  <image width="64" height="32" source="ruins_props/ground/509.png" />
 </tile>
 <tile id="510">
  <image width="64" height="32" source="ruins_props/ground/510.png" />
 </tile>
 <tile id="511">
  <image width="64" height="32" source="ruins_props/ground/511.png" />
 </tile>
 <tile id="512">
  <image width="64" height="32" source="ruins_props/ground/512.png" />
 </tile>
 <tile id="513">
  <image width="64" height="32" source="ruins_props/ground/513.png" />
 </tile>
 <tile id="514">
  <image width="64" height="32" source="ruins_props/ground/514.png" />
 </tile>
 <tile id="515">
  <image width="64" height="32" source="ruins_props/ground/515.png" />
 </tile>
 <tile id="516">
  <image width="64" height="32" source="ruins_props/ground/516.png" />
  <animation>
   <frame tileid="516" duration="240" />
   <frame tileid="517" duration="240" />
   <frame tileid="518" duration="240" />
   <frame tileid="519" duration="240" />
   <frame tileid="520" duration="240" />
   <frame tileid="521" duration="240" />
   <frame tileid="522" duration="240" />
   <frame tileid="523" duration="240" />
  </animation>
 </tile>
 <tile id="517">
  <image width="64" height="32" source="ruins_props/ground/517.png" />
 </tile>
 <tile id="518">
  <image width="64" height="32" source="ruins_props/ground/518.png" />
 </tile>
 <tile id="519">
  <image width="64" height="32" source="ruins_props/ground/519.png" />
 </tile>
 <tile id="520">
  <image width="64" height="32" source="ruins_props/ground/520.png" />
 </tile>
 <tile id="521">
  <image width="64" height="32" source="ruins_props/ground/521.png" />
 </tile>
 <tile id="522">
  <image width="64" height="32" source="ruins_props/ground/522.png" />
 </tile>
 <tile id="523">
  <image width="64" height="32" source="ruins_props/ground/523.png" />
 </tile>
 <tile id="524">
  <image width="64" height="32" source="ruins_props/ground/524.png" />
  <animation>
   <frame tileid="524" duration="240" />
   <frame tileid="525" duration="240" />
   <frame tileid="526" duration="240" />
   <frame tileid="527" duration="240" />
   <frame tileid="528" duration="240" />
   <frame tileid="529" duration="240" />
   <frame tileid="530" duration="240" />
   <frame tileid="531" duration="240" />
  </animation>
 </tile>
 <tile id="525">
  <image width="64" height="32" source="ruins_props/ground/525.png" />
 </tile>
 <tile id="526">
  <image width="64" height="32" source="ruins_props/ground/526.png" />
 </tile>
 <tile id="527">
  <image width="64" height="32" source="ruins_props/ground/527.png" />
 </tile>
 <tile id="528">
  <image width="64" height="32" source="ruins_props/ground/528.png" />
 </tile>
 <tile id="529">
  <image width="64" height="32" source="ruins_props/ground/529.png" />
 </tile>
 <tile id="530">
  <image width="64" height="32" source="ruins_props/ground/530.png" />
 </tile>
 <tile id="531">
  <image width="64" height="32" source="ruins_props/ground/531.png" />
 </tile>
 <tile id="532">
  <image width="64" height="32" source="ruins_props/ground/532.png" />
  <animation>
   <frame tileid="532" duration="240" />
   <frame tileid="533" duration="240" />
   <frame tileid="534" duration="240" />
   <frame tileid="535" duration="240" />
   <frame tileid="536" duration="240" />
   <frame tileid="537" duration="240" />
   <frame tileid="538" duration="240" />
   <frame tileid="539" duration="240" />
  </animation>
 </tile>
 <tile id="533">
  <image width="64" height="32" source="ruins_props/ground/533.png" />
 </tile>
 <tile id="534">
  <image width="64" height="32" source="ruins_props/ground/534.png" />
 </tile>
 <tile id="535">
  <image width="64" height="32" source="ruins_props/ground/535.png" />
 </tile>
 <tile id="536">
  <image width="64" height="32" source="ruins_props/ground/536.png" />
 </tile>
 <tile id="537">
  <image width="64" height="32" source="ruins_props/ground/537.png" />
 </tile>
 <tile id="538">
  <image width="64" height="32" source="ruins_props/ground/538.png" />
 </tile>
 <tile id="539">
  <image width="64" height="32" source="ruins_props/ground/539.png" />
 </tile>
 <tile id="540">
  <image width="64" height="32" source="ruins_props/ground/540.png" />
  <animation>
   <frame tileid="540" duration="240" />
   <frame tileid="541" duration="240" />
   <frame tileid="542" duration="240" />
   <frame tileid="543" duration="240" />
   <frame tileid="544" duration="240" />
   <frame tileid="545" duration="240" />
   <frame tileid="546" duration="240" />
   <frame tileid="547" duration="240" />
  </animation>
 </tile>
 <tile id="541">
  <image width="64" height="32" source="ruins_props/ground/541.png" />
 </tile>
 <tile id="542">
  <image width="64" height="32" source="ruins_props/ground/542.png" />
 </tile>
 <tile id="543">
  <image width="64" height="32" source="ruins_props/ground/543.png" />
 </tile>
 <tile id="544">
  <image width="64" height="32" source="ruins_props/ground/544.png" />
 </tile>
 <tile id="545">
  <image width="64" height="32" source="ruins_props/ground/545.png" />
 </tile>
 <tile id="546">
  <image width="64" height="32" source="ruins_props/ground/546.png" />
 </tile>
 <tile id="547">
  <image width="64" height="32" source="ruins_props/ground/547.png" />
 </tile>
 <tile id="548">
  <image width="64" height="32" source="ruins_props/ground/548.png" />
  <animation>
   <frame tileid="548" duration="240" />
   <frame tileid="549" duration="240" />
   <frame tileid="550" duration="240" />
   <frame tileid="551" duration="240" />
   <frame tileid="552" duration="240" />
   <frame tileid="553" duration="240" />
   <frame tileid="554" duration="240" />
   <frame tileid="555" duration="240" />
  </animation>
 </tile>
 <tile id="549">
  <image width="64" height="32" source="ruins_props/ground/549.png" />
 </tile>
 <tile id="550">
  <image width="64" height="32" source="ruins_props/ground/550.png" />
 </tile>
 <tile id="551">
  <image width="64" height="32" source="ruins_props/ground/551.png" />
 </tile>
 <tile id="552">
  <image width="64" height="32" source="ruins_props/ground/552.png" />
 </tile>
 <tile id="553">
  <image width="64" height="32" source="ruins_props/ground/553.png" />
 </tile>
 <tile id="554">
  <image width="64" height="32" source="ruins_props/ground/554.png" />
 </tile>
 <tile id="555">
  <image width="64" height="32" source="ruins_props/ground/555.png" />
 </tile>
 <tile id="556">
  <image width="64" height="32" source="ruins_props/ground/556.png" />
  <animation>
   <frame tileid="556" duration="240" />
   <frame tileid="557" duration="240" />
   <frame tileid="558" duration="240" />
   <frame tileid="559" duration="240" />
   <frame tileid="560" duration="240" />
   <frame tileid="561" duration="240" />
   <frame tileid="562" duration="240" />
   <frame tileid="563" duration="240" />
  </animation>
 </tile>
 <tile id="557">
  <image width="64" height="32" source="ruins_props/ground/557.png" />
 </tile>
 <tile id="558">
  <image width="64" height="32" source="ruins_props/ground/558.png" />
 </tile>
 <tile id="559">
  <image width="64" height="32" source="ruins_props/ground/559.png" />
 </tile>
 <tile id="560">
  <image width="64" height="32" source="ruins_props/ground/560.png" />
 </tile>
 <tile id="561">
  <image width="64" height="32" source="ruins_props/ground/561.png" />
 </tile>
 <tile id="562">
  <image width="64" height="32" source="ruins_props/ground/562.png" />
 </tile>
 <tile id="563">
  <image width="64" height="32" source="ruins_props/ground/563.png" />
 </tile>
 <tile id="564">
  <image width="64" height="32" source="ruins_props/ground/564.png" />
  <animation>
   <frame tileid="564" duration="240" />
   <frame tileid="565" duration="240" />
   <frame tileid="566" duration="240" />
   <frame tileid="567" duration="240" />
   <frame tileid="568" duration="240" />
   <frame tileid="569" duration="240" />
   <frame tileid="570" duration="240" />
   <frame tileid="571" duration="240" />
  </animation>
 </tile>
 <tile id="565">
  <image width="64" height="32" source="ruins_props/ground/565.png" />
 </tile>
 <tile id="566">
  <image width="64" height="32" source="ruins_props/ground/566.png" />
 </tile>
 <tile id="567">
  <image width="64" height="32" source="ruins_props/ground/567.png" />
 </tile>
 <tile id="568">
  <image width="64" height="32" source="ruins_props/ground/568.png" />
 </tile>
 <tile id="569">
  <image width="64" height="32" source="ruins_props/ground/569.png" />
 </tile>
 <tile id="570">
  <image width="64" height="32" source="ruins_props/ground/570.png" />
 </tile>
 <tile id="571">
  <image width="64" height="32" source="ruins_props/ground/571.png" />
 </tile>
 <tile id="572">
  <image width="64" height="32" source="ruins_props/ground/572.png" />
  <animation>
   <frame tileid="572" duration="240" />
   <frame tileid="573" duration="240" />
   <frame tileid="574" duration="240" />
   <frame tileid="575" duration="240" />
   <frame tileid="576" duration="240" />
   <frame tileid="577" duration="240" />
   <frame tileid="578" duration="240" />
   <frame tileid="579" duration="240" />
  </animation>
 </tile>
 <tile id="573">
  <image width="64" height="32" source="ruins_props/ground/573.png" />
 </tile>
 <tile id="574">
  <image width="64" height="32" source="ruins_props/ground/574.png" />
 </tile>
 <tile id="575">
  <image width="64" height="32" source="ruins_props/ground/575.png" />
 </tile>
 <tile id="576">
  <image width="64" height="32" source="ruins_props/ground/576.png" />
 </tile>
 <tile id="577">
  <image width="64" height="32" source="ruins_props/ground/577.png" />
 </tile>
 <tile id="578">
  <image width="64" height="32" source="ruins_props/ground/578.png" />
 </tile>
 <tile id="579">
  <image width="64" height="32" source="ruins_props/ground/579.png" />
 </tile>
 <tile id="580">
  <image width="64" height="32" source="ruins_props/ground/580.png" />
  <animation>
   <frame tileid="580" duration="240" />
   <frame tileid="581" duration="240" />
   <frame tileid="582" duration="240" />
   <frame tileid="583" duration="240" />
   <frame tileid="584" duration="240" />
   <frame tileid="585" duration="240" />
   <frame tileid="586" duration="240" />
   <frame tileid="587" duration="240" />
  </animation>
 </tile>
 <tile id="581">
  <image width="64" height="32" source="ruins_props/ground/581.png" />
 </tile>
 <tile id="582">
  <image width="64" height="32" source="ruins_props/ground/582.png" />
 </tile>
 <tile id="583">
  <image width="64" height="32" source="ruins_props/ground/583.png" />
 </tile>
 <tile id="584">
  <image width="64" height="32" source="ruins_props/ground/584.png" />
 </tile>
 <tile id="585">
  <image width="64" height="32" source="ruins_props/ground/585.png" />
 </tile>
 <tile id="586">
  <image width="64" height="32" source="ruins_props/ground/586.png" />
 </tile>
 <tile id="587">
  <image width="64" height="32" source="ruins_props/ground/587.png" />
 </tile>
 <tile id="588">
  <image width="64" height="32" source="ruins_props/ground/588.png" />
  <animation>
   <frame tileid="588" duration="240" />
   <frame tileid="589" duration="240" />
   <frame tileid="590" duration="240" />
   <frame tileid="591" duration="240" />
   <frame tileid="592" duration="240" />
   <frame tileid="593" duration="240" />
   <frame tileid="594" duration="240" />
   <frame tileid="595" duration="240" />
  </animation>
 </tile>
 <tile id="589">
  <image width="64" height="32" source="ruins_props/ground/589.png" />
 </tile>
 <tile id="590">
  <image width="64" height="32" source="ruins_props/ground/590.png" />
 </tile>
 <tile id="591">
  <image width="64" height="32" source="ruins_props/ground/591.png" />
 </tile>
 <tile id="592">
  <image width="64" height="32" source="ruins_props/ground/592.png" />
 </tile>
 <tile id="593">
  <image width="64" height="32" source="ruins_props/ground/593.png" />
 </tile>
 <tile id="594">
  <image width="64" height="32" source="ruins_props/ground/594.png" />
 </tile>
 <tile id="595">
  <image width="64" height="32" source="ruins_props/ground/595.png" />
 </tile>
 <tile id="596">
  <image width="64" height="32" source="ruins_props/ground/596.png" />
 </tile>
 <tile id="597">
  <image width="64" height="32" source="ruins_props/ground/597.png" />
 </tile>
 <tile id="598">
  <image width="64" height="32" source="ruins_props/ground/598.png" />
 </tile>
 <tile id="599">
  <image width="64" height="32" source="ruins_props/ground/599.png" />
 </tile>
 <tile id="600">
  <image width="64" height="32" source="ruins_props/ground/600.png" />
 </tile>
 <tile id="601">
  <image width="64" height="32" source="ruins_props/ground/601.png" />
 </tile>
 <tile id="602">
  <image width="64" height="32" source="ruins_props/ground/602.png" />
 </tile>
 <tile id="603">
  <image width="64" height="32" source="ruins_props/ground/603.png" />
 </tile>
 <tile id="604">
  <image width="64" height="32" source="ruins_props/ground/604.png" />
 </tile>
 <tile id="605">
  <image width="64" height="32" source="ruins_props/ground/605.png" />
 </tile>
 <tile id="606">
  <image width="64" height="32" source="ruins_props/ground/606.png" />
 </tile>
 <tile id="607">
  <image width="64" height="32" source="ruins_props/ground/607.png" />
 </tile>
 <tile id="608">
  <image width="64" height="32" source="ruins_props/ground/608.png" />
 </tile>
 <tile id="609">
  <image width="64" height="32" source="ruins_props/ground/609.png" />
 </tile>
 <tile id="610">
  <image width="64" height="32" source="ruins_props/ground/610.png" />
 </tile>
 <tile id="611">
  <image width="64" height="32" source="ruins_props/ground/611.png" />
 </tile>
 <tile id="612">
  <image width="64" height="32" source="ruins_props/ground/612.png" />
 </tile>
 <tile id="613">
  <image width="64" height="32" source="ruins_props/ground/613.png" />
 </tile>
 <tile id="614">
  <image width="64" height="32" source="ruins_props/ground/614.png" />
 </tile>
 <tile id="615">
  <image width="64" height="32" source="ruins_props/ground/615.png" />
 </tile>
 <tile id="616">
  <image width="64" height="32" source="ruins_props/ground/616.png" />
 </tile>
 <tile id="617">
  <image width="64" height="32" source="ruins_props/ground/617.png" />
 </tile>
 <tile id="618">
  <image width="64" height="32" source="ruins_props/ground/618.png" />
 </tile>
 <tile id="619">
  <image width="64" height="32" source="ruins_props/ground/619.png" />
 </tile>
 <tile id="620">
  <image width="64" height="32" source="ruins_props/ground/620.png" />
 </tile>
 <tile id="621">
  <image width="64" height="32" source="ruins_props/ground/621.png" />
 </tile>
 <tile id="622">
  <image width="64" height="32" source="ruins_props/ground/622.png" />
 </tile>
 <tile id="623">
  <image width="64" height="32" source="ruins_props/ground/623.png" />
 </tile>
 <tile id="624">
  <image width="64" height="32" source="ruins_props/ground/624.png" />
 </tile>
 <tile id="625">
  <image width="64" height="32" source="ruins_props/ground/625.png" />
 </tile>
 <tile id="626">
  <image width="64" height="32" source="ruins_props/ground/626.png" />
 </tile>
 <tile id="627">
  <image width="64" height="32" source="ruins_props/ground/627.png" />
 </tile>
 <tile id="628">
  <image width="64" height="32" source="ruins_props/ground/628.png" />
 </tile>
 <tile id="629">
  <image width="64" height="32" source="ruins_props/ground/629.png" />
 </tile>
 <tile id="630">
  <image width="64" height="32" source="ruins_props/ground/630.png" />
 </tile>
 <tile id="631">
  <image width="64" height="32" source="ruins_props/ground/631.png" />
 </tile>
 <tile id="632">
  <image width="64" height="32" source="ruins_props/ground/632.png" />
 </tile>
 <tile id="633">
  <image width="64" height="32" source="ruins_props/ground/633.png" />
 </tile>
 <tile id="634">
  <image width="64" height="32" source="ruins_props/ground/634.png" />
 </tile>
 <tile id="635">
  <image width="64" height="32" source="ruins_props/ground/635.png" />
 </tile>
 <tile id="636">
  <image width="64" height="32" source="ruins_props/ground/636.png" />
 </tile>
 <tile id="637">
  <image width="64" height="32" source="ruins_props/ground/637.png" />
 </tile>
 <tile id="638">
  <image width="64" height="32" source="ruins_props/ground/638.png" />
 </tile>
 <tile id="639">
  <image width="64" height="32" source="ruins_props/ground/639.png" />
 </tile>
 <tile id="640">
  <image width="64" height="32" source="ruins_props/ground/640.png" />
 </tile>
 <tile id="641">
  <image width="64" height="32" source="ruins_props/ground/641.png" />
 </tile>
 <tile id="642">
  <image width="64" height="32" source="ruins_props/ground/642.png" />
 </tile>
 <tile id="643">
  <image width="64" height="32" source="ruins_props/ground/643.png" />
 </tile>
 <tile id="644">
  <image width="64" height="32" source="ruins_props/ground/644.png" />
 </tile>
 <tile id="645">
  <image width="64" height="32" source="ruins_props/ground/645.png" />
 </tile>
 <tile id="646">
  <image width="64" height="32" source="ruins_props/ground/646.png" />
 </tile>
 <tile id="647">
  <image width="64" height="32" source="ruins_props/ground/647.png" />
 </tile>
 <tile id="648">
  <image width="64" height="32" source="ruins_props/ground/648.png" />
 </tile>
 <tile id="649">
  <image width="64" height="32" source="ruins_props/ground/649.png" />
 </tile>
 <tile id="650">
  <image width="64" height="32" source="ruins_props/ground/650.png" />
 </tile>
 <tile id="651">
  <image width="64" height="32" source="ruins_props/ground/651.png" />
 </tile>
 <tile id="652">
  <image width="64" height="32" source="ruins_props/ground/652.png" />
 </tile>
 <tile id="653">
  <image width="64" height="32" source="ruins_props/ground/653.png" />
 </tile>
 <tile id="654">
  <image width="64" height="32" source="ruins_props/ground/654.png" />
 </tile>
 <tile id="655">
  <image width="64" height="32" source="ruins_props/ground/655.png" />
 </tile>
 <tile id="656">
  <image width="64" height="32" source="ruins_props/ground/656.png" />
 </tile>
 <tile id="657">
  <image width="64" height="32" source="ruins_props/ground/657.png" />
 </tile>
 <tile id="658">
  <image width="64" height="32" source="ruins_props/ground/658.png" />
 </tile>
 <tile id="659">
  <image width="64" height="32" source="ruins_props/ground/659.png" />
 </tile>
 <tile id="660">
  <image width="64" height="32" source="ruins_props/ground/660.png" />
 </tile>
 <tile id="661">
  <image width="64" height="32" source="ruins_props/ground/661.png" />
 </tile>
 <tile id="662">
  <image width="64" height="32" source="ruins_props/ground/662.png" />
 </tile>
 <tile id="663">
  <image width="64" height="32" source="ruins_props/ground/663.png" />
 </tile>
 <tile id="664">
  <image width="64" height="32" source="ruins_props/ground/664.png" />
 </tile>
 <tile id="665">
  <image width="64" height="32" source="ruins_props/ground/665.png" />
 </tile>
 <tile id="666">
  <image width="64" height="32" source="ruins_props/ground/666.png" />
 </tile>
 <tile id="667">
  <image width="64" height="32" source="ruins_props/ground/667.png" />
 </tile>
 <tile id="668">
  <image width="64" height="32" source="ruins_props/ground/668.png" />
 </tile>
 <tile id="669">
  <image width="64" height="32" source="ruins_props/ground/669.png" />
 </tile>
 <tile id="670">
  <image width="64" height="32" source="ruins_props/ground/670.png" />
 </tile>
 <tile id="671">
  <image width="64" height="32" source="ruins_props/ground/671.png" />
 </tile>
 <tile id="672">
  <image width="64" height="32" source="ruins_props/ground/672.png" />
 </tile>
 <tile id="673">
  <image width="64" height="32" source="ruins_props/ground/673.png" />
 </tile>
 <tile id="674">
  <image width="64" height="32" source="ruins_props/ground/674.png" />
 </tile>
 <tile id="675">
  <image width="64" height="32" source="ruins_props/ground/675.png" />
 </tile>
 <tile id="676">
  <image width="64" height="32" source="ruins_props/ground/676.png" />
 </tile>
 <tile id="677">
  <image width="64" height="32" source="ruins_props/ground/677.png" />
 </tile>
 <tile id="678">
  <image width="64" height="32" source="ruins_props/ground/678.png" />
 </tile>
 <tile id="679">
  <image width="64" height="32" source="ruins_props/ground/679.png" />
 </tile>
 <tile id="680">
  <image width="64" height="32" source="ruins_props/ground/680.png" />
 </tile>
 <tile id="681">
  <image width="64" height="32" source="ruins_props/ground/681.png" />
 </tile>
 <tile id="682">
  <image width="64" height="32" source="ruins_props/ground/682.png" />
 </tile>
 <tile id="683">
  <image width="64" height="32" source="ruins_props/ground/683.png" />
 </tile>
 <tile id="684">
  <image width="64" height="32" source="ruins_props/ground/684.png" />
 </tile>
 <tile id="685">
  <image width="64" height="32" source="ruins_props/ground/685.png" />
 </tile>
 <tile id="686">
  <image width="64" height="32" source="ruins_props/ground/686.png" />
 </tile>
 <tile id="687">
  <image width="64" height="32" source="ruins_props/ground/687.png" />
 </tile>
 <tile id="688">
  <image width="64" height="32" source="ruins_props/ground/688.png" />
 </tile>
 <tile id="689">
  <image width="64" height="32" source="ruins_props/ground/689.png" />
 </tile>
 <tile id="690">
  <image width="64" height="32" source="ruins_props/ground/690.png" />
 </tile>
 <tile id="691">
  <image width="64" height="32" source="ruins_props/ground/691.png" />
 </tile>
 <tile id="692">
  <image width="64" height="32" source="ruins_props/ground/692.png" />
 </tile>
 <tile id="693">
  <image width="64" height="32" source="ruins_props/ground/693.png" />
 </tile>
 <tile id="694">
  <image width="64" height="32" source="ruins_props/ground/694.png" />
 </tile>
 <tile id="695">
  <image width="64" height="32" source="ruins_props/ground/695.png" />
 </tile>
 <tile id="696">
  <image width="64" height="32" source="ruins_props/ground/696.png" />
 </tile>
 <tile id="697">
  <image width="64" height="32" source="ruins_props/ground/697.png" />
 </tile>
 <tile id="698">
  <image width="64" height="32" source="ruins_props/ground/698.png" />
 </tile>
 <tile id="699">
  <image width="64" height="32" source="ruins_props/ground/699.png" />
 </tile>
 <tile id="700">
  <image width="64" height="32" source="ruins_props/ground/700.png" />
 </tile>
 <tile id="701">
  <image width="64" height="32" source="ruins_props/ground/701.png" />
 </tile>
 <tile id="702">
  <image width="64" height="32" source="ruins_props/ground/702.png" />
 </tile>
 <tile id="703">
  <image width="64" height="32" source="ruins_props/ground/703.png" />
 </tile>
 <tile id="704">
  <image width="64" height="32" source="ruins_props/ground/704.png" />
 </tile>
 <tile id="705">
  <image width="64" height="32" source="ruins_props/ground/705.png" />
 </tile>
 <tile id="706">
  <image width="64" height="32" source="ruins_props/ground/706.png" />
 </tile>
 <tile id="707">
  <image width="64" height="32" source="ruins_props/ground/707.png" />
 </tile>
 <tile id="708">
  <image width="64" height="32" source="ruins_props/ground/708.png" />
 </tile>
 <tile id="709">
  <image width="64" height="32" source="ruins_props/ground/709.png" />
 </tile>
 <tile id="710">
  <image width="64" height="32" source="ruins_props/ground/710.png" />
 </tile>
 <tile id="711">
  <image width="64" height="32" source="ruins_props/ground/711.png" />
 </tile>
 <tile id="712">
  <image width="64" height="32" source="ruins_props/ground/712.png" />
 </tile>
 <tile id="713">
  <image width="64" height="32" source="ruins_props/ground/713.png" />
 </tile>
 <tile id="714">
  <image width="64" height="32" source="ruins_props/ground/714.png" />
 </tile>
 <tile id="715">
  <image width="64" height="32" source="ruins_props/ground/715.png" />
 </tile>
 <tile id="716">
  <image width="64" height="32" source="ruins_props/ground/716.png" />
 </tile>
 <tile id="717">
  <image width="64" height="32" source="ruins_props/ground/717.png" />
 </tile>
 <tile id="718">
  <image width="64" height="32" source="ruins_props/ground/718.png" />
 </tile>
 <tile id="719">
  <image width="64" height="32" source="ruins_props/ground/719.png" />
 </tile>
 <tile id="720">
  <image width="64" height="32" source="ruins_props/ground/720.png" />
 </tile>
 <tile id="721">
  <image width="64" height="32" source="ruins_props/ground/721.png" />
 </tile>
 <tile id="722">
  <image width="64" height="32" source="ruins_props/ground/722.png" />
 </tile>
 <tile id="723">
  <image width="64" height="32" source="ruins_props/ground/723.png" />
 </tile>
 <tile id="724">
  <image width="64" height="32" source="ruins_props/ground/724.png" />
 </tile>
 <tile id="725">
  <image width="64" height="32" source="ruins_props/ground/725.png" />
 </tile>
 <tile id="726">
  <image width="64" height="32" source="ruins_props/ground/726.png" />
 </tile>
 <tile id="727">
  <image width="64" height="32" source="ruins_props/ground/727.png" />
 </tile>
 <tile id="728">
  <image width="64" height="32" source="ruins_props/ground/728.png" />
 </tile>
 <tile id="729">
  <image width="64" height="32" source="ruins_props/ground/729.png" />
 </tile>
 <tile id="730">
  <image width="64" height="32" source="ruins_props/ground/730.png" />
 </tile>
 <tile id="731">
  <image width="64" height="32" source="ruins_props/ground/731.png" />
 </tile>
 <tile id="732">
  <image width="64" height="32" source="ruins_props/ground/732.png" />
 </tile>
 <tile id="733">
  <image width="64" height="32" source="ruins_props/ground/733.png" />
 </tile>
 <tile id="734">
  <image width="64" height="32" source="ruins_props/ground/734.png" />
 </tile>
 <tile id="735">
  <image width="64" height="32" source="ruins_props/ground/735.png" />
 </tile>
 <tile id="736">
  <image width="64" height="32" source="ruins_props/ground/736.png" />
 </tile>
 <tile id="737">
  <image width="64" height="32" source="ruins_props/ground/737.png" />
 </tile>
 <tile id="738">
  <image width="64" height="32" source="ruins_props/ground/738.png" />
 </tile>
 <tile id="739">
  <image width="64" height="32" source="ruins_props/ground/739.png" />
 </tile>
 <tile id="740">
  <image width="64" height="32" source="ruins_props/ground/740.png" />
 </tile>
 <tile id="741">
  <image width="64" height="32" source="ruins_props/ground/741.png" />
 </tile>
 <tile id="742">
  <image width="64" height="32" source="ruins_props/ground/742.png" />
 </tile>
 <tile id="743">
  <image width="64" height="32" source="ruins_props/ground/743.png" />
 </tile>
 <tile id="744">
  <image width="64" height="32" source="ruins_props/ground/744.png" />
 </tile>
 <tile id="745">
  <image width="64" height="32" source="ruins_props/ground/745.png" />
 </tile>
 <tile id="746">
  <image width="64" height="32" source="ruins_props/ground/746.png" />
 </tile>
 <tile id="747">
  <image width="64" height="32" source="ruins_props/ground/747.png" />
 </tile>
 <tile id="748">
  <image width="64" height="32" source="ruins_props/ground/748.png" />
 </tile>
 <tile id="749">
  <image width="64" height="32" source="ruins_props/ground/749.png" />
 </tile>
 <tile id="750">
  <image width="64" height="32" source="ruins_props/ground/750.png" />
 </tile>
 <tile id="751">
  <image width="64" height="32" source="ruins_props/ground/751.png" />
 </tile>
 <tile id="752">
  <image width="64" height="32" source="ruins_props/ground/752.png" />
 </tile>
 <tile id="753">
  <image width="64" height="32" source="ruins_props/ground/753.png" />
 </tile>
 <tile id="754">
  <image width="64" height="32" source="ruins_props/ground/754.png" />
 </tile>
 <tile id="755">
  <image width="64" height="32" source="ruins_props/ground/755.png" />
 </tile>
 <tile id="756">
  <image width="64" height="32" source="ruins_props/ground/756.png" />
 </tile>
 <tile id="757">
  <image width="64" height="32" source="ruins_props/ground/757.png" />
 </tile>
 <tile id="758">
  <image width="64" height="32" source="ruins_props/ground/758.png" />
 </tile>
 <tile id="759">
  <image width="64" height="32" source="ruins_props/ground/759.png" />
 </tile>
 <tile id="760">
  <image width="64" height="32" source="ruins_props/ground/760.png" />
 </tile>
 <tile id="761">
  <image width="64" height="32" source="ruins_props/ground/761.png" />
 </tile>
 <tile id="762">
  <image width="64" height="32" source="ruins_props/ground/762.png" />
 </tile>
 <tile id="763">
  <image width="64" height="32" source="ruins_props/ground/763.png" />
 </tile>
 <tile id="764">
  <image width="64" height="32" source="ruins_props/ground/764.png" />
 </tile>
 <tile id="765">
  <image width="64" height="32" source="ruins_props/ground/765.png" />
 </tile>
 <tile id="766">
  <image width="64" height="32" source="ruins_props/ground/766.png" />
 </tile>
 <tile id="767">
  <image width="64" height="32" source="ruins_props/ground/767.png" />
 </tile>
 <tile id="768">
  <image width="64" height="32" source="ruins_props/ground/768.png" />
 </tile>
 <tile id="769">
  <image width="64" height="32" source="ruins_props/ground/769.png" />
 </tile>
 <tile id="770">
  <image width="64" height="32" source="ruins_props/ground/770.png" />
 </tile>
 <tile id="771">
  <image width="64" height="32" source="ruins_props/ground/771.png" />
 </tile>
 <tile id="772">
  <image width="64" height="32" source="ruins_props/ground/772.png" />
 </tile>
 <tile id="773">
  <image width="64" height="32" source="ruins_props/ground/773.png" />
 </tile>
 <tile id="774">
  <image width="64" height="32" source="ruins_props/ground/774.png" />
 </tile>
 <tile id="775">
  <image width="64" height="32" source="ruins_props/ground/775.png" />
 </tile>
 <tile id="776">
  <image width="64" height="32" source="ruins_props/ground/776.png" />
 </tile>
 <tile id="777">
  <image width="64" height="32" source="ruins_props/ground/777.png" />
 </tile>
 <tile id="778">
  <image width="64" height="32" source="ruins_props/ground/778.png" />
 </tile>
 <tile id="779">
  <image width="64" height="32" source="ruins_props/ground/779.png" />
 </tile>
 <tile id="780">
  <image width="64" height="32" source="ruins_props/ground/780.png" />
 </tile>
 <tile id="781">
  <image width="64" height="32" source="ruins_props/ground/781.png" />
 </tile>
 <tile id="782">
  <image width="64" height="32" source="ruins_props/ground/782.png" />
 </tile>
 <tile id="783">
  <image width="64" height="32" source="ruins_props/ground/783.png" />
 </tile>
 <tile id="784">
  <image width="64" height="32" source="ruins_props/ground/784.png" />
 </tile>
 <tile id="785">
  <image width="64" height="32" source="ruins_props/ground/785.png" />
 </tile>
 <tile id="786">
  <image width="64" height="32" source="ruins_props/ground/786.png" />
 </tile>
 <tile id="787">
  <image width="64" height="32" source="ruins_props/ground/787.png" />
 </tile>
 <tile id="788">
  <image width="64" height="32" source="ruins_props/ground/788.png" />
 </tile>
 <tile id="789">
  <image width="64" height="32" source="ruins_props/ground/789.png" />
 </tile>
 <tile id="790">
  <image width="64" height="32" source="ruins_props/ground/790.png" />
 </tile>
 <tile id="791">
  <image width="64" height="32" source="ruins_props/ground/791.png" />
 </tile>
 <tile id="792">
  <image width="64" height="32" source="ruins_props/ground/792.png" />
 </tile>
 <tile id="793">
  <image width="64" height="32" source="ruins_props/ground/793.png" />
 </tile>
 <tile id="794">
  <image width="64" height="32" source="ruins_props/ground/794.png" />
 </tile>
 <tile id="795">
  <image width="64" height="32" source="ruins_props/ground/795.png" />
 </tile>
 <tile id="796">
  <image width="64" height="32" source="ruins_props/ground/796.png" />
 </tile>
 <tile id="797">
  <image width="64" height="32" source="ruins_props/ground/797.png" />
 </tile>
 <tile id="798">
  <image width="64" height="32" source="ruins_props/ground/798.png" />
 </tile>
 <tile id="799">
  <image width="64" height="32" source="ruins_props/ground/799.png" />
 </tile>
 <tile id="800">
  <image width="64" height="32" source="ruins_props/ground/800.png" />
 </tile>
 <tile id="801">
  <image width="64" height="32" source="ruins_props/ground/801.png" />
 </tile>
 <tile id="802">
  <image width="64" height="32" source="ruins_props/ground/802.png" />
 </tile>
 <tile id="803">
  <image width="64" height="32" source="ruins_props/ground/803.png" />
 </tile>
 <tile id="804">
  <image width="64" height="32" source="ruins_props/ground/804.png" />
 </tile>
 <tile id="805">
  <image width="64" height="32" source="ruins_props/ground/805.png" />
 </tile>
 <tile id="806">
  <image width="64" height="32" source="ruins_props/ground/806.png" />
 </tile>
 <tile id="807">
  <image width="64" height="32" source="ruins_props/ground/807.png" />
 </tile>
 <tile id="808">
  <image width="64" height="32" source="ruins_props/ground/808.png" />
 </tile>
 <tile id="809">
  <image width="64" height="32" source="ruins_props/ground/809.png" />
 </tile>
 <tile id="810">
  <image width="64" height="32" source="ruins_props/ground/810.png" />
 </tile>
 <tile id="811">
  <image width="64" height="32" source="ruins_props/ground/811.png" />
 </tile>
 <tile id="812">
  <image width="64" height="32" source="ruins_props/ground/812.png" />
 </tile>
 <tile id="813">
  <image width="64" height="32" source="ruins_props/ground/813.png" />
 </tile>
 <tile id="814">
  <image width="64" height="32" source="ruins_props/ground/814.png" />
 </tile>
 <tile id="815">
  <image width="64" height="32" source="ruins_props/ground/815.png" />
 </tile>
 <tile id="816">
  <image width="64" height="32" source="ruins_props/ground/816.png" />
 </tile>
 <tile id="817">
  <image width="64" height="32" source="ruins_props/ground/817.png" />
 </tile>
 <tile id="818">
  <image width="64" height="32" source="ruins_props/ground/818.png" />
 </tile>
 <tile id="819">
  <image width="64" height="32" source="ruins_props/ground/819.png" />
 </tile>
 <tile id="820">
  <image width="64" height="32" source="ruins_props/ground/820.png" />
 </tile>
 <tile id="821">
  <image width="64" height="32" source="ruins_props/ground/821.png" />
 </tile>
 <tile id="822">
  <image width="64" height="32" source="ruins_props/ground/822.png" />
 </tile>
 <tile id="823">
  <image width="64" height="32" source="ruins_props/ground/823.png" />
 </tile>
 <tile id="824">
  <image width="64" height="32" source="ruins_props/ground/824.png" />
 </tile>
 <tile id="825">
  <image width="64" height="32" source="ruins_props/ground/825.png" />
 </tile>
 <tile id="826">
  <image width="64" height="32" source="ruins_props/ground/826.png" />
 </tile>
 <tile id="827">
  <image width="64" height="32" source="ruins_props/ground/827.png" />
 </tile>
 <tile id="828">
  <image width="64" height="32" source="ruins_props/ground/828.png" />
 </tile>
 <tile id="829">
  <image width="64" height="32" source="ruins_props/ground/829.png" />
 </tile>
 <tile id="830">
  <image width="64" height="32" source="ruins_props/ground/830.png" />
 </tile>
 <tile id="831">
  <image width="64" height="32" source="ruins_props/ground/831.png" />
 </tile>
 <tile id="832">
  <image width="64" height="32" source="ruins_props/ground/832.png" />
 </tile>
 <tile id="833">
  <image width="64" height="32" source="ruins_props/ground/833.png" />
 </tile>
 <tile id="834">
  <image width="64" height="32" source="ruins_props/ground/834.png" />
 </tile>
 <tile id="835">
  <image width="64" height="32" source="ruins_props/ground/835.png" />
 </tile>
 <tile id="836">
  <image width="64" height="32" source="ruins_props/ground/836.png" />
 </tile>
 <tile id="837">
  <image width="64" height="32" source="ruins_props/ground/837.png" />
 </tile>
 <tile id="838">
  <image width="64" height="32" source="ruins_props/ground/838.png" />
 </tile>
 <tile id="839">
  <image width="64" height="32" source="ruins_props/ground/839.png" />
 </tile>
 <tile id="840">
  <image width="64" height="32" source="ruins_props/ground/840.png" />
 </tile>
 <tile id="841">
  <image width="64" height="32" source="ruins_props/ground/841.png" />
 </tile>
 <tile id="842">
  <image width="64" height="32" source="ruins_props/ground/842.png" />
 </tile>
 <tile id="843">
  <image width="64" height="32" source="ruins_props/ground/843.png" />
 </tile>
 <tile id="844">
  <image width="64" height="32" source="ruins_props/ground/844.png" />
 </tile>
 <tile id="845">
  <image width="64" height="32" source="ruins_props/ground/845.png" />
 </tile>
 <tile id="846">
  <image width="64" height="32" source="ruins_props/ground/846.png" />
 </tile>
 <tile id="847">
  <image width="64" height="32" source="ruins_props/ground/847.png" />
 </tile>
 <tile id="848">
  <image width="64" height="32" source="ruins_props/ground/848.png" />
 </tile>
 <tile id="849">
  <image width="64" height="32" source="ruins_props/ground/849.png" />
 </tile>
 <tile id="850">
  <image width="64" height="32" source="ruins_props/ground/850.png" />
 </tile>
 <tile id="851">
  <image width="64" height="32" source="ruins_props/ground/851.png" />
 </tile>
 <tile id="852">
  <image width="64" height="32" source="ruins_props/ground/852.png" />
 </tile>
 <tile id="853">
  <image width="64" height="32" source="ruins_props/ground/853.png" />
 </tile>
 <tile id="854">
  <image width="64" height="32" source="ruins_props/ground/854.png" />
 </tile>
 <tile id="855">
  <image width="64" height="32" source="ruins_props/ground/855.png" />
 </tile>
 <tile id="856">
  <image width="64" height="32" source="ruins_props/ground/856.png" />
 </tile>
 <tile id="857">
  <image width="64" height="32" source="ruins_props/ground/857.png" />
 </tile>
 <tile id="858">
  <image width="64" height="32" source="ruins_props/ground/858.png" />
 </tile>
 <tile id="859">
  <image width="64" height="32" source="ruins_props/ground/859.png" />
 </tile>
 <tile id="860">
  <image width="64" height="32" source="ruins_props/ground/860.png" />
 </tile>
 <tile id="861">
  <image width="64" height="32" source="ruins_props/ground/861.png" />
 </tile>
 <tile id="862">
  <image width="64" height="32" source="ruins_props/ground/862.png" />
 </tile>
 <tile id="863">
  <image width="64" height="32" source="ruins_props/ground/863.png" />
 </tile>
 <tile id="864">
  <image width="64" height="32" source="ruins_props/ground/864.png" />
 </tile>
 <tile id="865">
  <image width="64" height="32" source="ruins_props/ground/865.png" />
 </tile>
 <tile id="866">
  <image width="64" height="32" source="ruins_props/ground/866.png" />
 </tile>
 <tile id="867">
  <image width="64" height="32" source="ruins_props/ground/867.png" />
 </tile>
 <tile id="868">
  <image width="64" height="32" source="ruins_props/ground/868.png" />
 </tile>
 <tile id="869">
  <image width="64" height="32" source="ruins_props/ground/869.png" />
 </tile>
 <tile id="870">
  <image width="64" height="32" source="ruins_props/ground/870.png" />
 </tile>
 <tile id="871">
  <image width="64" height="32" source="ruins_props/ground/871.png" />
 </tile>
 <tile id="872">
  <image width="64" height="32" source="ruins_props/ground/872.png" />
 </tile>
 <tile id="873">
  <image width="64" height="32" source="ruins_props/ground/873.png" />
 </tile>
 <tile id="874">
  <image width="64" height="32" source="ruins_props/ground/874.png" />
 </tile>
 <tile id="875">
  <image width="64" height="32" source="ruins_props/ground/875.png" />
 </tile>
 <tile id="876">
  <image width="64" height="32" source="ruins_props/ground/876.png" />
 </tile>
 <tile id="877">
  <image width="64" height="32" source="ruins_props/ground/877.png" />
 </tile>
 <tile id="878">
  <image width="64" height="32" source="ruins_props/ground/878.png" />
 </tile>
 <tile id="879">
  <image width="64" height="32" source="ruins_props/ground/879.png" />
 </tile>
 <tile id="880">
  <image width="64" height="32" source="ruins_props/ground/880.png" />
 </tile>
 <tile id="881">
  <image width="64" height="32" source="ruins_props/ground/881.png" />
 </tile>
 <tile id="882">
  <image width="64" height="32" source="ruins_props/ground/882.png" />
 </tile>
 <tile id="883">
  <image width="64" height="32" source="ruins_props/ground/883.png" />
 </tile>
 <tile id="884">
  <image width="64" height="32" source="ruins_props/ground/884.png" />
 </tile>
 <tile id="885">
  <image width="64" height="32" source="ruins_props/ground/885.png" />
 </tile>
 <tile id="886">
  <image width="64" height="32" source="ruins_props/ground/886.png" />
 </tile>
 <tile id="887">
  <image width="64" height="32" source="ruins_props/ground/887.png" />
 </tile>
 <tile id="888">
  <image width="64" height="32" source="ruins_props/ground/888.png" />
 </tile>
 <tile id="889">
  <image width="64" height="32" source="ruins_props/ground/889.png" />
 </tile>
 <tile id="890">
  <image width="64" height="32" source="ruins_props/ground/890.png" />
 </tile>
 <tile id="891">
  <image width="64" height="32" source="ruins_props/ground/891.png" />
 </tile>
 <tile id="892">
  <image width="64" height="32" source="ruins_props/ground/892.png" />
 </tile>
 <tile id="893">
  <image width="64" height="32" source="ruins_props/ground/893.png" />
 </tile>
 <tile id="894">
  <image width="64" height="32" source="ruins_props/ground/894.png" />
 </tile>
 <tile id="895">
  <image width="64" height="32" source="ruins_props/ground/895.png" />
 </tile>
 <tile id="896">
  <image width="64" height="32" source="ruins_props/ground/896.png" />
 </tile>
 <tile id="897">
  <image width="64" height="32" source="ruins_props/ground/897.png" />
 </tile>
 <wangsets>
  <wangset name="dark water" type="corner" tile="-1">
   <wangcolor name="deep water" color="#22305a" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="feet" />
    </properties>
   </wangcolor>
   <wangcolor name="canal" color="#283c66" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="feet" />
    </properties>
   </wangcolor>
   <wangcolor name="drowned street" color="#3d5f7a" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="feet" />
    </properties>
   </wangcolor>
   <wangtile tileid="500" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="508" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="516" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="524" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="532" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="540" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="548" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="556" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="564" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="572" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="580" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="588" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="596" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="597" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="598" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="599" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="600" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="601" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="602" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="603" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="604" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="605" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="606" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="607" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="608" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="609" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="610" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="611" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="612" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="613" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="614" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="615" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="616" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="617" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="618" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="619" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="620" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="621" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="622" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="623" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="624" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="625" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="626" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="627" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="628" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="629" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="630" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="631" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="632" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="633" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="634" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="635" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="636" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="637" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="638" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="639" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="640" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="641" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="642" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="643" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="644" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="645" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="646" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="647" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="648" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="649" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="650" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="651" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="652" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="653" wangid="0,3,0,3,0,2,0,3" />
  </wangset>
  <wangset name="flagstones" type="corner" tile="-1">
   <wangcolor name="flagstones" color="#6e6a90" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="nothing" />
    </properties>
   </wangcolor>
   <wangtile tileid="654" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="655" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="656" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="657" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="658" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="659" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="660" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="661" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="662" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="663" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="664" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="665" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="666" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="667" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="668" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="669" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="670" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="671" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="672" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="673" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="674" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="675" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="676" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="677" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="678" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="679" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="680" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="681" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="682" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="683" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="684" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="685" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="686" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="687" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="688" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="689" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="690" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="691" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="692" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="693" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="694" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="695" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="696" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="697" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="698" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="699" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="700" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="701" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="702" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="703" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="704" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="705" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="706" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="707" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="708" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="709" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="710" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="711" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="cobbles" type="corner" tile="-1">
   <wangcolor name="cobbles" color="#827694" tile="-1" probability="1" />
   <wangtile tileid="712" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="713" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="714" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="715" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="716" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="717" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="718" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="719" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="720" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="721" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="722" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="723" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="724" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="725" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="726" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="727" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="728" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="729" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="730" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="731" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="732" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="733" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="734" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="735" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="736" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="737" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="738" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="739" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="740" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="741" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="742" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="743" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="744" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="745" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="weeds" type="corner" tile="-1">
   <wangcolor name="weeds" color="#4f6a6e" tile="-1" probability="1" />
   <wangtile tileid="746" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="747" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="748" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="749" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="750" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="751" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="752" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="753" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="754" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="755" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="756" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="757" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="758" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="759" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="760" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="761" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="762" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="763" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="764" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="765" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="766" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="767" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="768" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="769" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="770" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="771" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="772" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="773" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="774" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="775" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="776" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="777" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="778" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="779" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="780" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="781" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="782" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="783" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="784" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="785" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="786" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="787" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="788" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="789" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="puddle" type="corner" tile="-1">
   <wangcolor name="puddle" color="#3d5f7a" tile="-1" probability="1" />
   <wangtile tileid="790" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="791" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="792" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="793" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="794" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="795" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="796" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="797" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="798" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="799" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="800" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="801" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="802" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="803" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="804" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="805" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="806" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="807" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="808" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="809" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="810" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="811" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="812" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="813" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="814" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="815" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="816" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="817" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="818" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="blight" type="corner" tile="-1">
   <wangcolor name="blight" color="#8a3c94" tile="-1" probability="1" />
   <wangtile tileid="819" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="820" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="821" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="822" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="823" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="824" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="825" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="826" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="827" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="828" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="829" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="830" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="831" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="832" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="833" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="834" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="835" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="836" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="837" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="838" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="839" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="840" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="841" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="842" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="843" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="844" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="845" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="846" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="847" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="848" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="849" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="850" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="851" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="852" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="853" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="854" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="855" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="856" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="857" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="858" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="859" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="860" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="861" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="862" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="863" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="864" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="865" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="866" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="debris" type="corner" tile="-1">
   <wangcolor name="debris" color="#463e66" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="feet" />
    </properties>
   </wangcolor>
   <wangtile tileid="867" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="868" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="869" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="870" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="871" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="872" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="873" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="874" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="875" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="876" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="877" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="878" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="879" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="880" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="881" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="882" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="883" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="884" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="885" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="886" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="887" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="888" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="889" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="890" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="891" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="892" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="893" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="894" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="895" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="896" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="897" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
 </wangsets>
</tileset>
