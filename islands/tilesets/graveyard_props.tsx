<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="graveyard_props" tilewidth="322" tileheight="190" tilecount="434" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="46" height="33" source="graveyard_props/headstone_round.png" />
  <objectgroup draworder="index">
   <object id="1" x="13.05" y="22.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="42" height="37" source="graveyard_props/headstone_pointed.png" />
  <objectgroup draworder="index">
   <object id="1" x="11.05" y="27.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="34" height="29" source="graveyard_props/headstone_sunken.png" />
  <objectgroup draworder="index">
   <object id="1" x="7.05" y="20.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="32" height="34" source="graveyard_props/headstone_broken.png" />
  <objectgroup draworder="index">
   <object id="1" x="6.05" y="19.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="42" height="34" source="graveyard_props/headstone_skull.png" />
  <objectgroup draworder="index">
   <object id="1" x="11.05" y="23.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="60" height="40" source="graveyard_props/cross_stone.png" />
  <objectgroup draworder="index">
   <object id="1" x="20.05" y="29.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="52" height="41" source="graveyard_props/cross_ringed.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.05" y="31.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="60" height="46" source="graveyard_props/cross_oars.png" />
  <objectgroup draworder="index">
   <object id="1" x="20.05" y="35.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="64" height="42" source="graveyard_props/cross_anchor.png" />
  <objectgroup draworder="index">
   <object id="1" x="22.05" y="33.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="56" height="40" source="graveyard_props/cross_helm.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.05" y="29.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="66" height="42" source="graveyard_props/cutlass_and_hat.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.05" y="31.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="76" height="66" source="graveyard_props/obelisk.png" />
  <objectgroup draworder="index">
   <object id="1" x="22.6" y="49.3" width="30.8" height="15.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="68" height="35" source="graveyard_props/rest_in_peace.png" />
  <objectgroup draworder="index">
   <object id="1" x="22.7" y="27.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="68" height="43" source="graveyard_props/headstone_crow.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.05" y="32.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="13" duration="320" />
   <frame tileid="14" duration="320" />
   <frame tileid="15" duration="320" />
   <frame tileid="16" duration="320" />
   <frame tileid="17" duration="320" />
   <frame tileid="18" duration="320" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="68" height="43" source="graveyard_props/headstone_crow.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.05" y="32.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="68" height="43" source="graveyard_props/headstone_crow.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.05" y="32.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="68" height="43" source="graveyard_props/headstone_crow.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.05" y="32.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="68" height="43" source="graveyard_props/headstone_crow.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.05" y="32.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="68" height="43" source="graveyard_props/headstone_crow.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.05" y="32.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="19">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="36" height="19" source="graveyard_props/mound.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="42" height="24" source="graveyard_props/ledger.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="58" height="61" source="graveyard_props/open_grave_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="29" y="44">
    <polygon points="6.4,-12.8 25.6,-3.2 -6.4,12.8 -25.6,3.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="38" height="10" source="graveyard_props/bones_0.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="60" height="30" source="graveyard_props/papers_0.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="58" height="38" source="graveyard_props/open_grave_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="29" y="22">
    <polygon points="6.4,-12.8 25.6,-3.2 -6.4,12.8 -25.6,3.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="36" height="14" source="graveyard_props/bones_1.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="66" height="17" source="graveyard_props/papers_1.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="58" height="30" source="graveyard_props/coffin.png" />
  <objectgroup draworder="index">
   <object id="1" x="10.0" y="7.5" width="38.0" height="19.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="28">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="78" height="49" source="graveyard_props/chest_tomb.png" />
  <objectgroup draworder="index">
   <object id="1" x="39" y="34">
    <polygon points="-8.5,-14.2 28.3,4.2 8.5,14.2 -28.3,-4.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="29">
  <properties>
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="126" height="74" source="graveyard_props/paper_tomb.png" />
  <objectgroup draworder="index">
   <object id="1" x="63" y="47">
    <polygon points="-12.8,-24 48,6.4 12.8,24 -48,-6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="30">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="60" height="43" source="graveyard_props/railing_x_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="33">
    <polygon points="-11.2,-10.4 20.8,5.6 11.2,10.4 -20.8,-5.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="60" height="43" source="graveyard_props/railing_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="33">
    <polygon points="-11.2,-10.4 20.8,5.6 11.2,10.4 -20.8,-5.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="60" height="40" source="graveyard_props/railing_x_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="30">
    <polygon points="-11.2,-10.4 20.8,5.6 11.2,10.4 -20.8,-5.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="62" height="43" source="graveyard_props/railing_y_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="31" y="33">
    <polygon points="11.2,-10.4 20.8,-5.6 -11.2,10.4 -20.8,5.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="34">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="62" height="43" source="graveyard_props/railing_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="31" y="33">
    <polygon points="11.2,-10.4 20.8,-5.6 -11.2,10.4 -20.8,5.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="35">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="62" height="43" source="graveyard_props/railing_y_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="31" y="33">
    <polygon points="11.2,-10.4 20.8,-5.6 -11.2,10.4 -20.8,5.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="36">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="56" height="39" source="graveyard_props/pier.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.95" y="29.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="37">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="86" height="64" source="graveyard_props/gate_pier.png" />
  <objectgroup draworder="index">
   <object id="1" x="31.7" y="52.35" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="38">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="138" height="85" source="graveyard_props/gate.png" />
  <objectgroup draworder="index">
   <object id="1" x="69" y="61">
    <polygon points="46.4,-31.2 62.4,-23.2 -46.4,31.2 -62.4,23.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="39">
  <properties>
   <property name="foot" type="int" value="39" />
  </properties>
  <image width="250" height="159" source="graveyard_props/lychgate_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="125" y="120">
    <polygon points="-50.4,-38 -39.2,-32.4 -64.8,-19.6 -76,-25.2" />
   </object>
   <object id="2" x="125" y="120">
    <polygon points="64.8,19.6 76,25.2 50.4,38 39.2,32.4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="39" duration="320" />
   <frame tileid="40" duration="320" />
   <frame tileid="41" duration="320" />
   <frame tileid="42" duration="320" />
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="foot" type="int" value="39" />
  </properties>
  <image width="250" height="159" source="graveyard_props/lychgate_x.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="125" y="120">
    <polygon points="-50.4,-38 -39.2,-32.4 -64.8,-19.6 -76,-25.2" />
   </object>
   <object id="2" x="125" y="120">
    <polygon points="64.8,19.6 76,25.2 50.4,38 39.2,32.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="41">
  <properties>
   <property name="foot" type="int" value="39" />
  </properties>
  <image width="250" height="159" source="graveyard_props/lychgate_x.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="125" y="120">
    <polygon points="-50.4,-38 -39.2,-32.4 -64.8,-19.6 -76,-25.2" />
   </object>
   <object id="2" x="125" y="120">
    <polygon points="64.8,19.6 76,25.2 50.4,38 39.2,32.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="42">
  <properties>
   <property name="foot" type="int" value="39" />
  </properties>
  <image width="250" height="159" source="graveyard_props/lychgate_x.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="125" y="120">
    <polygon points="-50.4,-38 -39.2,-32.4 -64.8,-19.6 -76,-25.2" />
   </object>
   <object id="2" x="125" y="120">
    <polygon points="64.8,19.6 76,25.2 50.4,38 39.2,32.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="43">
  <properties>
   <property name="foot" type="int" value="39" />
  </properties>
  <image width="248" height="159" source="graveyard_props/lychgate_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="124" y="120">
    <polygon points="50.4,-38 76,-25.2 64.8,-19.6 39.2,-32.4" />
   </object>
   <object id="2" x="124" y="120">
    <polygon points="-64.8,19.6 -39.2,32.4 -50.4,38 -76,25.2" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="43" duration="320" />
   <frame tileid="44" duration="320" />
   <frame tileid="45" duration="320" />
   <frame tileid="46" duration="320" />
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="foot" type="int" value="39" />
  </properties>
  <image width="248" height="159" source="graveyard_props/lychgate_y.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="124" y="120">
    <polygon points="50.4,-38 76,-25.2 64.8,-19.6 39.2,-32.4" />
   </object>
   <object id="2" x="124" y="120">
    <polygon points="-64.8,19.6 -39.2,32.4 -50.4,38 -76,25.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="45">
  <properties>
   <property name="foot" type="int" value="39" />
  </properties>
  <image width="248" height="159" source="graveyard_props/lychgate_y.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="124" y="120">
    <polygon points="50.4,-38 76,-25.2 64.8,-19.6 39.2,-32.4" />
   </object>
   <object id="2" x="124" y="120">
    <polygon points="-64.8,19.6 -39.2,32.4 -50.4,38 -76,25.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="46">
  <properties>
   <property name="foot" type="int" value="39" />
  </properties>
  <image width="248" height="159" source="graveyard_props/lychgate_y.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="124" y="120">
    <polygon points="50.4,-38 76,-25.2 64.8,-19.6 39.2,-32.4" />
   </object>
   <object id="2" x="124" y="120">
    <polygon points="-64.8,19.6 -39.2,32.4 -50.4,38 -76,25.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="47">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="184" height="97" source="graveyard_props/way_out.png" />
  <objectgroup draworder="index">
   <object id="1" x="44.9" y="84.05" width="22.6" height="11.3">
    <ellipse />
   </object>
   <object id="2" x="116.5" y="86.65" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="47" duration="320" />
   <frame tileid="48" duration="320" />
   <frame tileid="49" duration="320" />
   <frame tileid="50" duration="320" />
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="184" height="97" source="graveyard_props/way_out.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="44.9" y="84.05" width="22.6" height="11.3">
    <ellipse />
   </object>
   <object id="2" x="116.5" y="86.65" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="49">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="184" height="97" source="graveyard_props/way_out.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="44.9" y="84.05" width="22.6" height="11.3">
    <ellipse />
   </object>
   <object id="2" x="116.5" y="86.65" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="184" height="97" source="graveyard_props/way_out.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="44.9" y="84.05" width="22.6" height="11.3">
    <ellipse />
   </object>
   <object id="2" x="116.5" y="86.65" width="22.6" height="11.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="51">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="31" />
  </properties>
  <image width="170" height="114" source="graveyard_props/mausoleum_gabled_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="85" y="83">
    <polygon points="0,-27.2 54.4,0 0,27.2 -54.4,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="158" height="114" source="graveyard_props/mausoleum_domed_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="79" y="88">
    <polygon points="0,-27.2 54.4,0 0,27.2 -54.4,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="31" />
  </properties>
  <image width="182" height="114" source="graveyard_props/mausoleum_gabled_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="91" y="83">
    <polygon points="0,-27.2 54.4,0 0,27.2 -54.4,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="54">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="158" height="114" source="graveyard_props/mausoleum_domed_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="79" y="88">
    <polygon points="0,-27.2 54.4,0 0,27.2 -54.4,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="55">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="60" />
  </properties>
  <image width="322" height="190" source="graveyard_props/great_crypt.png" />
  <objectgroup draworder="index">
   <object id="1" x="161" y="130">
    <polygon points="-44.8,-65.6 131.2,22.4 57.6,59.2 -118.4,-28.8" />
   </object>
   <object id="2" x="161" y="130">
    <polygon points="-70.4,-9.6 19.2,35.2 -12.8,51.2 -102.4,6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="56">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="192" height="126" source="graveyard_props/mourner.png" />
  <objectgroup draworder="index">
   <object id="1" x="96" y="107">
    <polygon points="0,-19.2 38.4,0 0,19.2 -38.4,0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="56" duration="150" />
   <frame tileid="57" duration="150" />
   <frame tileid="58" duration="150" />
   <frame tileid="59" duration="150" />
  </animation>
 </tile>
 <tile id="57">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="192" height="126" source="graveyard_props/mourner.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="96" y="107">
    <polygon points="0,-19.2 38.4,0 0,19.2 -38.4,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="58">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="192" height="126" source="graveyard_props/mourner.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="96" y="107">
    <polygon points="0,-19.2 38.4,0 0,19.2 -38.4,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="59">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="192" height="126" source="graveyard_props/mourner.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="96" y="107">
    <polygon points="0,-19.2 38.4,0 0,19.2 -38.4,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <properties>
   <property name="foot" type="int" value="29" />
  </properties>
  <image width="238" height="140" source="graveyard_props/gallows.png" />
  <objectgroup draworder="index">
   <object id="1" x="119" y="111">
    <polygon points="-12.8,-27.2 54.4,6.4 12.8,27.2 -54.4,-6.4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="60" duration="320" />
   <frame tileid="61" duration="320" />
   <frame tileid="62" duration="320" />
   <frame tileid="63" duration="320" />
   <frame tileid="64" duration="320" />
   <frame tileid="65" duration="320" />
  </animation>
 </tile>
 <tile id="61">
  <properties>
   <property name="foot" type="int" value="29" />
  </properties>
  <image width="238" height="140" source="graveyard_props/gallows.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="119" y="111">
    <polygon points="-12.8,-27.2 54.4,6.4 12.8,27.2 -54.4,-6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="62">
  <properties>
   <property name="foot" type="int" value="29" />
  </properties>
  <image width="238" height="140" source="graveyard_props/gallows.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="119" y="111">
    <polygon points="-12.8,-27.2 54.4,6.4 12.8,27.2 -54.4,-6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="63">
  <properties>
   <property name="foot" type="int" value="29" />
  </properties>
  <image width="238" height="140" source="graveyard_props/gallows.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="119" y="111">
    <polygon points="-12.8,-27.2 54.4,6.4 12.8,27.2 -54.4,-6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="64">
  <properties>
   <property name="foot" type="int" value="29" />
  </properties>
  <image width="238" height="140" source="graveyard_props/gallows.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="119" y="111">
    <polygon points="-12.8,-27.2 54.4,6.4 12.8,27.2 -54.4,-6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <properties>
   <property name="foot" type="int" value="29" />
  </properties>
  <image width="238" height="140" source="graveyard_props/gallows.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="119" y="111">
    <polygon points="-12.8,-27.2 54.4,6.4 12.8,27.2 -54.4,-6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="166" height="103" source="graveyard_props/bare_tree_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="69.4" y="84.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="67">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="236" height="111" source="graveyard_props/bare_tree_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="104.4" y="90.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="68">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="158" height="86" source="graveyard_props/bare_tree_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="65.4" y="69.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="69">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="190" height="107" source="graveyard_props/bare_tree_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="81.4" y="85.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="70">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="124" height="67" source="graveyard_props/bare_tree_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="48.4" y="51.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="71">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="168" height="95" source="graveyard_props/bare_tree_5.png" />
  <objectgroup draworder="index">
   <object id="1" x="70.4" y="77.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="72">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="118" height="63" source="graveyard_props/bare_tree_6.png" />
  <objectgroup draworder="index">
   <object id="1" x="45.4" y="48.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="73">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="174" height="130" source="graveyard_props/willow_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="71.15" y="96.1" width="31.7" height="15.8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="73" duration="420" />
   <frame tileid="74" duration="420" />
   <frame tileid="75" duration="420" />
   <frame tileid="76" duration="420" />
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="174" height="130" source="graveyard_props/willow_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="71.15" y="96.1" width="31.7" height="15.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="75">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="174" height="130" source="graveyard_props/willow_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="71.15" y="96.1" width="31.7" height="15.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="76">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="174" height="130" source="graveyard_props/willow_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="71.15" y="96.1" width="31.7" height="15.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="77">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="138" height="113" source="graveyard_props/willow_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.15" y="83.1" width="31.7" height="15.8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="77" duration="420" />
   <frame tileid="78" duration="420" />
   <frame tileid="79" duration="420" />
   <frame tileid="80" duration="420" />
  </animation>
 </tile>
 <tile id="78">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="138" height="113" source="graveyard_props/willow_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.15" y="83.1" width="31.7" height="15.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="79">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="138" height="113" source="graveyard_props/willow_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.15" y="83.1" width="31.7" height="15.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="80">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="138" height="113" source="graveyard_props/willow_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.15" y="83.1" width="31.7" height="15.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="81">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="154" height="105" source="graveyard_props/yew_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="61.15" y="87.1" width="31.7" height="15.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="82">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="92" height="83" source="graveyard_props/yew_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="30.15" y="65.1" width="31.7" height="15.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="83">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="230" height="120" source="graveyard_props/lantern_tree.png" />
  <objectgroup draworder="index">
   <object id="1" x="94.65" y="94.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="83" duration="320" />
   <frame tileid="84" duration="320" />
   <frame tileid="85" duration="320" />
   <frame tileid="86" duration="320" />
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="230" height="120" source="graveyard_props/lantern_tree.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="94.65" y="94.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="85">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="230" height="120" source="graveyard_props/lantern_tree.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="94.65" y="94.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="86">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="230" height="120" source="graveyard_props/lantern_tree.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="94.65" y="94.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="87">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="52" height="36" source="graveyard_props/stump.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.4" y="16.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="88">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="74" height="30" source="graveyard_props/briar_0.png" />
 </tile>
 <tile id="89">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="80" height="42" source="graveyard_props/briar_1.png" />
 </tile>
 <tile id="90">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="116" height="45" source="graveyard_props/briar_2.png" />
 </tile>
 <tile id="91">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="60" height="42" source="graveyard_props/shrub_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.8" y="21.4" width="26.4" height="13.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="92">
  <properties>
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="92" height="67" source="graveyard_props/shrub_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="25.6" y="34.8" width="40.8" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="93">
  <properties>
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="68" height="48" source="graveyard_props/shrub_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.6" y="24.8" width="28.8" height="14.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="94">
  <properties>
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="104" height="72" source="graveyard_props/shrub_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.2" y="36.6" width="45.6" height="22.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="95">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="28" height="13" source="graveyard_props/tuft_0.png" />
 </tile>
 <tile id="96">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="32" height="17" source="graveyard_props/tuft_1.png" />
 </tile>
 <tile id="97">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="32" height="17" source="graveyard_props/tuft_2.png" />
 </tile>
 <tile id="98">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="94" height="58" source="graveyard_props/lamp_post.png" />
  <objectgroup draworder="index">
   <object id="1" x="40.65" y="51.85" width="12.7" height="6.3">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="98" duration="320" />
   <frame tileid="99" duration="320" />
   <frame tileid="100" duration="320" />
   <frame tileid="101" duration="320" />
  </animation>
 </tile>
 <tile id="99">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="94" height="58" source="graveyard_props/lamp_post.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="40.65" y="51.85" width="12.7" height="6.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="100">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="94" height="58" source="graveyard_props/lamp_post.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="40.65" y="51.85" width="12.7" height="6.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="101">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="94" height="58" source="graveyard_props/lamp_post.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="40.65" y="51.85" width="12.7" height="6.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="102">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="34" height="21" source="graveyard_props/candles_0.png" />
  <animation>
   <frame tileid="102" duration="150" />
   <frame tileid="103" duration="150" />
   <frame tileid="104" duration="150" />
   <frame tileid="105" duration="150" />
  </animation>
 </tile>
 <tile id="103">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="34" height="21" source="graveyard_props/candles_0.1.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="34" height="21" source="graveyard_props/candles_0.2.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="34" height="21" source="graveyard_props/candles_0.3.png" />
 </tile>
 <tile id="106">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="40" height="22" source="graveyard_props/candles_1.png" />
  <animation>
   <frame tileid="106" duration="150" />
   <frame tileid="107" duration="150" />
   <frame tileid="108" duration="150" />
   <frame tileid="109" duration="150" />
  </animation>
 </tile>
 <tile id="107">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="40" height="22" source="graveyard_props/candles_1.1.png" />
 </tile>
 <tile id="108">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="40" height="22" source="graveyard_props/candles_1.2.png" />
 </tile>
 <tile id="109">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="40" height="22" source="graveyard_props/candles_1.3.png" />
 </tile>
 <tile id="110">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="28" height="19" source="graveyard_props/glowcap_0.png" />
  <animation>
   <frame tileid="110" duration="320" />
   <frame tileid="111" duration="320" />
   <frame tileid="112" duration="320" />
   <frame tileid="113" duration="320" />
  </animation>
 </tile>
 <tile id="111">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="28" height="19" source="graveyard_props/glowcap_0.1.png" />
 </tile>
 <tile id="112">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="28" height="19" source="graveyard_props/glowcap_0.2.png" />
 </tile>
 <tile id="113">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="28" height="19" source="graveyard_props/glowcap_0.3.png" />
 </tile>
 <tile id="114">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="28" height="19" source="graveyard_props/glowcap_1.png" />
  <animation>
   <frame tileid="114" duration="320" />
   <frame tileid="115" duration="320" />
   <frame tileid="116" duration="320" />
   <frame tileid="117" duration="320" />
  </animation>
 </tile>
 <tile id="115">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="28" height="19" source="graveyard_props/glowcap_1.1.png" />
 </tile>
 <tile id="116">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="28" height="19" source="graveyard_props/glowcap_1.2.png" />
 </tile>
 <tile id="117">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="28" height="19" source="graveyard_props/glowcap_1.3.png" />
 </tile>
 <tile id="118">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="74" height="46" source="graveyard_props/glowcap_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.0" y="26.5" width="26.0" height="13.0">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="118" duration="320" />
   <frame tileid="119" duration="320" />
   <frame tileid="120" duration="320" />
   <frame tileid="121" duration="320" />
  </animation>
 </tile>
 <tile id="119">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="74" height="46" source="graveyard_props/glowcap_2.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.0" y="26.5" width="26.0" height="13.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="120">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="74" height="46" source="graveyard_props/glowcap_2.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.0" y="26.5" width="26.0" height="13.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="121">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="74" height="46" source="graveyard_props/glowcap_2.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.0" y="26.5" width="26.0" height="13.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="122">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="92" height="59" source="graveyard_props/glowcap_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.0" y="33.5" width="34.0" height="17.0">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="122" duration="320" />
   <frame tileid="123" duration="320" />
   <frame tileid="124" duration="320" />
   <frame tileid="125" duration="320" />
  </animation>
 </tile>
 <tile id="123">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="92" height="59" source="graveyard_props/glowcap_3.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.0" y="33.5" width="34.0" height="17.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="124">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="92" height="59" source="graveyard_props/glowcap_3.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.0" y="33.5" width="34.0" height="17.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="125">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="92" height="59" source="graveyard_props/glowcap_3.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.0" y="33.5" width="34.0" height="17.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="126">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="26" height="32" source="graveyard_props/wisp.png" />
  <animation>
   <frame tileid="126" duration="150" />
   <frame tileid="127" duration="150" />
   <frame tileid="128" duration="150" />
   <frame tileid="129" duration="150" />
   <frame tileid="130" duration="150" />
   <frame tileid="131" duration="150" />
   <frame tileid="132" duration="150" />
   <frame tileid="133" duration="150" />
   <frame tileid="134" duration="150" />
   <frame tileid="135" duration="150" />
   <frame tileid="136" duration="150" />
   <frame tileid="137" duration="150" />
  </animation>
 </tile>
 <tile id="127">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="26" height="32" source="graveyard_props/wisp.1.png" />
 </tile>
 <tile id="128">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="26" height="32" source="graveyard_props/wisp.2.png" />
 </tile>
 <tile id="129">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="26" height="32" source="graveyard_props/wisp.3.png" />
 </tile>
 <tile id="130">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="26" height="32" source="graveyard_props/wisp.4.png" />
 </tile>
 <tile id="131">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="26" height="32" source="graveyard_props/wisp.5.png" />
 </tile>
 <tile id="132">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="26" height="32" source="graveyard_props/wisp.6.png" />
 </tile>
 <tile id="133">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="26" height="32" source="graveyard_props/wisp.7.png" />
 </tile>
 <tile id="134">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="26" height="32" source="graveyard_props/wisp.8.png" />
 </tile>
 <tile id="135">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="26" height="32" source="graveyard_props/wisp.9.png" />
 </tile>
 <tile id="136">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="26" height="32" source="graveyard_props/wisp.10.png" />
 </tile>
 <tile id="137">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="26" height="32" source="graveyard_props/wisp.11.png" />
 </tile>
 <tile id="138">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="34" height="17" source="graveyard_props/puddle_0.png" />
 </tile>
 <tile id="139">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="70" height="23" source="graveyard_props/leaves_0.png" />
 </tile>
 <tile id="140">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="54" height="26" source="graveyard_props/puddle_1.png" />
 </tile>
 <tile id="141">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="82" height="26" source="graveyard_props/leaves_1.png" />
 </tile>
 <tile id="142" type="boat">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="88" height="55" source="graveyard_props/boat.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="142" duration="900" />
   <frame tileid="143" duration="900" />
  </animation>
 </tile>
 <tile id="143" type="boat">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="88" height="55" source="graveyard_props/boat.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="144">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="110" height="59" source="graveyard_props/jetty_0.png" />
 </tile>
 <tile id="145">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="50" height="38" source="graveyard_props/reeds_0.png" />
 </tile>
 <tile id="146">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="48" height="18" source="graveyard_props/pads_0.png" />
 </tile>
 <tile id="147">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="108" height="59" source="graveyard_props/jetty_1.png" />
 </tile>
 <tile id="148">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="44" height="42" source="graveyard_props/reeds_1.png" />
 </tile>
 <tile id="149">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="44" height="19" source="graveyard_props/pads_1.png" />
 </tile>
 <tile id="500">
  <image width="64" height="32" source="graveyard_props/ground/500.png" />
 </tile>
 <tile id="501">
  <image width="64" height="32" source="graveyard_props/ground/501.png" />
 </tile>
 <tile id="502">
  <image width="64" height="32" source="graveyard_props/ground/502.png" />
 </tile>
 <tile id="503">
  <image width="64" height="32" source="graveyard_props/ground/503.png" />
 </tile>
 <tile id="504">
  <image width="64" height="32" source="graveyard_props/ground/504.png" />
 </tile>
 <tile id="505">
  <image width="64" height="32" source="graveyard_props/ground/505.png" />
 </tile>
 <tile id="506">
  <image width="64" height="32" source="graveyard_props/ground/506.png" />
 </tile>
 <tile id="507">
  <image width="64" height="32" source="graveyard_props/ground/507.png" />
 </tile>
 <tile id="508">
  <image width="64" height="32" source="graveyard_props/ground/508.png" />
 </tile>
 <tile id="509">
  <image width="64" height="32" source="graveyard_props/ground/509.png" />
 </tile>
 <tile id="510">
  <image width="64" height="32" source="graveyard_props/ground/510.png" />
 </tile>
 <tile id="511">
  <image width="64" height="32" source="graveyard_props/ground/511.png" />
 </tile>
 <tile id="512">
  <image width="64" height="32" source="graveyard_props/ground/512.png" />
 </tile>
 <tile id="513">
  <image width="64" height="32" source="graveyard_props/ground/513.png" />
 </tile>
 <tile id="514">
  <image width="64" height="32" source="graveyard_props/ground/514.png" />
 </tile>
 <tile id="515">
  <image width="64" height="32" source="graveyard_props/ground/515.png" />
 </tile>
 <tile id="516">
  <image width="64" height="32" source="graveyard_props/ground/516.png" />
 </tile>
 <tile id="517">
  <image width="64" height="32" source="graveyard_props/ground/517.png" />
 </tile>
 <tile id="518">
  <image width="64" height="32" source="graveyard_props/ground/518.png" />
 </tile>
 <tile id="519">
  <image width="64" height="32" source="graveyard_props/ground/519.png" />
 </tile>
 <tile id="520">
  <image width="64" height="32" source="graveyard_props/ground/520.png" />
 </tile>
 <tile id="521">
  <image width="64" height="32" source="graveyard_props/ground/521.png" />
 </tile>
 <tile id="522">
  <image width="64" height="32" source="graveyard_props/ground/522.png" />
 </tile>
 <tile id="523">
  <image width="64" height="32" source="graveyard_props/ground/523.png" />
 </tile>
 <tile id="524">
  <image width="64" height="32" source="graveyard_props/ground/524.png" />
 </tile>
 <tile id="525">
  <image width="64" height="32" source="graveyard_props/ground/525.png" />
 </tile>
 <tile id="526">
  <image width="64" height="32" source="graveyard_props/ground/526.png" />
 </tile>
 <tile id="527">
  <image width="64" height="32" source="graveyard_props/ground/527.png" />
 </tile>
 <tile id="528">
  <image width="64" height="32" source="graveyard_props/ground/528.png" />
 </tile>
 <tile id="529">
  <image width="64" height="32" source="graveyard_props/ground/529.png" />
 </tile>
 <tile id="530">
  <image width="64" height="32" source="graveyard_props/ground/530.png" />
 </tile>
 <tile id="531">
  <image width="64" height="32" source="graveyard_props/ground/531.png" />
 </tile>
 <tile id="532">
  <image width="64" height="32" source="graveyard_props/ground/532.png" />
 </tile>
 <tile id="533">
  <image width="64" height="32" source="graveyard_props/ground/533.png" />
 </tile>
 <tile id="534">
  <image width="64" height="32" source="graveyard_props/ground/534.png" />
 </tile>
 <tile id="535">
  <image width="64" height="32" source="graveyard_props/ground/535.png" />
 </tile>
 <tile id="536">
  <image width="64" height="32" source="graveyard_props/ground/536.png" />
 </tile>
 <tile id="537">
  <image width="64" height="32" source="graveyard_props/ground/537.png" />
 </tile>
 <tile id="538">
  <image width="64" height="32" source="graveyard_props/ground/538.png" />
 </tile>
 <tile id="539">
  <image width="64" height="32" source="graveyard_props/ground/539.png" />
 </tile>
 <tile id="540">
  <image width="64" height="32" source="graveyard_props/ground/540.png" />
 </tile>
 <tile id="541">
  <image width="64" height="32" source="graveyard_props/ground/541.png" />
 </tile>
 <tile id="542">
  <image width="64" height="32" source="graveyard_props/ground/542.png" />
 </tile>
 <tile id="543">
  <image width="64" height="32" source="graveyard_props/ground/543.png" />
 </tile>
 <tile id="544">
  <image width="64" height="32" source="graveyard_props/ground/544.png" />
 </tile>
 <tile id="545">
  <image width="64" height="32" source="graveyard_props/ground/545.png" />
 </tile>
 <tile id="546">
  <image width="64" height="32" source="graveyard_props/ground/546.png" />
 </tile>
 <tile id="547">
  <image width="64" height="32" source="graveyard_props/ground/547.png" />
 </tile>
 <tile id="548">
  <image width="64" height="32" source="graveyard_props/ground/548.png" />
 </tile>
 <tile id="549">
  <image width="64" height="32" source="graveyard_props/ground/549.png" />
 </tile>
 <tile id="550">
  <image width="64" height="32" source="graveyard_props/ground/550.png" />
 </tile>
 <tile id="551">
  <image width="64" height="32" source="graveyard_props/ground/551.png" />
 </tile>
 <tile id="552">
  <image width="64" height="32" source="graveyard_props/ground/552.png" />
 </tile>
 <tile id="553">
  <image width="64" height="32" source="graveyard_props/ground/553.png" />
 </tile>
 <tile id="554">
  <image width="64" height="32" source="graveyard_props/ground/554.png" />
 </tile>
 <tile id="555">
  <image width="64" height="32" source="graveyard_props/ground/555.png" />
 </tile>
 <tile id="556">
  <image width="64" height="32" source="graveyard_props/ground/556.png" />
 </tile>
 <tile id="557">
  <image width="64" height="32" source="graveyard_props/ground/557.png" />
 </tile>
 <tile id="558">
  <image width="64" height="32" source="graveyard_props/ground/558.png" />
 </tile>
 <tile id="559">
  <image width="64" height="32" source="graveyard_props/ground/559.png" />
 </tile>
 <tile id="560">
  <image width="64" height="32" source="graveyard_props/ground/560.png" />
 </tile>
 <tile id="561">
  <image width="64" height="32" source="graveyard_props/ground/561.png" />
 </tile>
 <tile id="562">
  <image width="64" height="32" source="graveyard_props/ground/562.png" />
 </tile>
 <tile id="563">
  <image width="64" height="32" source="graveyard_props/ground/563.png" />
 </tile>
 <tile id="564">
  <image width="64" height="32" source="graveyard_props/ground/564.png" />
 </tile>
 <tile id="565">
  <image width="64" height="32" source="graveyard_props/ground/565.png" />
 </tile>
 <tile id="566">
  <image width="64" height="32" source="graveyard_props/ground/566.png" />
 </tile>
 <tile id="567">
  <image width="64" height="32" source="graveyard_props/ground/567.png" />
 </tile>
 <tile id="568">
  <image width="64" height="32" source="graveyard_props/ground/568.png" />
 </tile>
 <tile id="569">
  <image width="64" height="32" source="graveyard_props/ground/569.png" />
 </tile>
 <tile id="570">
  <image width="64" height="32" source="graveyard_props/ground/570.png" />
 </tile>
 <tile id="571">
  <image width="64" height="32" source="graveyard_props/ground/571.png" />
 </tile>
 <tile id="572">
  <image width="64" height="32" source="graveyard_props/ground/572.png" />
 </tile>
 <tile id="573">
  <image width="64" height="32" source="graveyard_props/ground/573.png" />
 </tile>
 <tile id="574">
  <image width="64" height="32" source="graveyard_props/ground/574.png" />
 </tile>
 <tile id="575">
  <image width="64" height="32" source="graveyard_props/ground/575.png" />
 </tile>
 <tile id="576">
  <image width="64" height="32" source="graveyard_props/ground/576.png" />
 </tile>
 <tile id="577">
  <image width="64" height="32" source="graveyard_props/ground/577.png" />
 </tile>
 <tile id="578">
  <image width="64" height="32" source="graveyard_props/ground/578.png" />
 </tile>
 <tile id="579">
  <image width="64" height="32" source="graveyard_props/ground/579.png" />
 </tile>
 <tile id="580">
  <image width="64" height="32" source="graveyard_props/ground/580.png" />
 </tile>
 <tile id="581">
  <image width="64" height="32" source="graveyard_props/ground/581.png" />
 </tile>
 <tile id="582">
  <image width="64" height="32" source="graveyard_props/ground/582.png" />
 </tile>
 <tile id="583">
  <image width="64" height="32" source="graveyard_props/ground/583.png" />
 </tile>
 <tile id="584">
  <image width="64" height="32" source="graveyard_props/ground/584.png" />
 </tile>
 <tile id="585">
  <image width="64" height="32" source="graveyard_props/ground/585.png" />
 </tile>
 <tile id="586">
  <image width="64" height="32" source="graveyard_props/ground/586.png" />
 </tile>
 <tile id="587">
  <image width="64" height="32" source="graveyard_props/ground/587.png" />
 </tile>
 <tile id="588">
  <image width="64" height="32" source="graveyard_props/ground/588.png" />
 </tile>
 <tile id="589">
  <image width="64" height="32" source="graveyard_props/ground/589.png" />
 </tile>
 <tile id="590">
  <image width="64" height="32" source="graveyard_props/ground/590.png" />
 </tile>
 <tile id="591">
  <image width="64" height="32" source="graveyard_props/ground/591.png" />
 </tile>
 <tile id="592">
  <image width="64" height="32" source="graveyard_props/ground/592.png" />
 </tile>
 <tile id="593">
  <image width="64" height="32" source="graveyard_props/ground/593.png" />
 </tile>
 <tile id="594">
  <image width="64" height="32" source="graveyard_props/ground/594.png" />
 </tile>
 <tile id="595">
  <image width="64" height="32" source="graveyard_props/ground/595.png" />
 </tile>
 <tile id="596">
  <image width="64" height="32" source="graveyard_props/ground/596.png" />
 </tile>
 <tile id="597">
  <image width="64" height="32" source="graveyard_props/ground/597.png" />
 </tile>
 <tile id="598">
  <image width="64" height="32" source="graveyard_props/ground/598.png" />
 </tile>
 <tile id="599">
  <image width="64" height="32" source="graveyard_props/ground/599.png" />
 </tile>
 <tile id="600">
  <image width="64" height="32" source="graveyard_props/ground/600.png" />
 </tile>
 <tile id="601">
  <image width="64" height="32" source="graveyard_props/ground/601.png" />
 </tile>
 <tile id="602">
  <image width="64" height="32" source="graveyard_props/ground/602.png" />
 </tile>
 <tile id="603">
  <image width="64" height="32" source="graveyard_props/ground/603.png" />
 </tile>
 <tile id="604">
  <image width="64" height="32" source="graveyard_props/ground/604.png" />
 </tile>
 <tile id="605">
  <image width="64" height="32" source="graveyard_props/ground/605.png" />
 </tile>
 <tile id="606">
  <image width="64" height="32" source="graveyard_props/ground/606.png" />
 </tile>
 <tile id="607">
  <image width="64" height="32" source="graveyard_props/ground/607.png" />
 </tile>
 <tile id="608">
  <image width="64" height="32" source="graveyard_props/ground/608.png" />
 </tile>
 <tile id="609">
  <image width="64" height="32" source="graveyard_props/ground/609.png" />
 </tile>
 <tile id="610">
  <image width="64" height="32" source="graveyard_props/ground/610.png" />
 </tile>
 <tile id="611">
  <image width="64" height="32" source="graveyard_props/ground/611.png" />
 </tile>
 <tile id="612">
  <image width="64" height="32" source="graveyard_props/ground/612.png" />
 </tile>
 <tile id="613">
  <image width="64" height="32" source="graveyard_props/ground/613.png" />
 </tile>
 <tile id="614">
  <image width="64" height="32" source="graveyard_props/ground/614.png" />
 </tile>
 <tile id="615">
  <image width="64" height="32" source="graveyard_props/ground/615.png" />
 </tile>
 <tile id="616">
  <image width="64" height="32" source="graveyard_props/ground/616.png" />
 </tile>
 <tile id="617">
  <image width="64" height="32" source="graveyard_props/ground/617.png" />
 </tile>
 <tile id="618">
  <image width="64" height="32" source="graveyard_props/ground/618.png" />
 </tile>
 <tile id="619">
  <image width="64" height="32" source="graveyard_props/ground/619.png" />
 </tile>
 <tile id="620">
  <image width="64" height="32" source="graveyard_props/ground/620.png" />
 </tile>
 <tile id="621">
  <image width="64" height="32" source="graveyard_props/ground/621.png" />
 </tile>
 <tile id="622">
  <image width="64" height="32" source="graveyard_props/ground/622.png" />
 </tile>
 <tile id="623">
  <image width="64" height="32" source="graveyard_props/ground/623.png" />
 </tile>
 <tile id="624">
  <image width="64" height="32" source="graveyard_props/ground/624.png" />
 </tile>
 <tile id="625">
  <image width="64" height="32" source="graveyard_props/ground/625.png" />
 </tile>
 <tile id="626">
  <image width="64" height="32" source="graveyard_props/ground/626.png" />
 </tile>
 <tile id="627">
  <image width="64" height="32" source="graveyard_props/ground/627.png" />
 </tile>
 <tile id="628">
  <image width="64" height="32" source="graveyard_props/ground/628.png" />
 </tile>
 <tile id="629">
  <image width="64" height="32" source="graveyard_props/ground/629.png" />
 </tile>
 <tile id="630">
  <image width="64" height="32" source="graveyard_props/ground/630.png" />
 </tile>
 <tile id="631">
  <image width="64" height="32" source="graveyard_props/ground/631.png" />
 </tile>
 <tile id="632">
  <image width="64" height="32" source="graveyard_props/ground/632.png" />
 </tile>
 <tile id="633">
  <image width="64" height="32" source="graveyard_props/ground/633.png" />
 </tile>
 <tile id="634">
  <image width="64" height="32" source="graveyard_props/ground/634.png" />
 </tile>
 <tile id="635">
  <image width="64" height="32" source="graveyard_props/ground/635.png" />
 </tile>
 <tile id="636">
  <image width="64" height="32" source="graveyard_props/ground/636.png" />
 </tile>
 <tile id="637">
  <image width="64" height="32" source="graveyard_props/ground/637.png" />
 </tile>
 <tile id="638">
  <image width="64" height="32" source="graveyard_props/ground/638.png" />
 </tile>
 <tile id="639">
  <image width="64" height="32" source="graveyard_props/ground/639.png" />
 </tile>
 <tile id="640">
  <image width="64" height="32" source="graveyard_props/ground/640.png" />
 </tile>
 <tile id="641">
  <image width="64" height="32" source="graveyard_props/ground/641.png" />
 </tile>
 <tile id="642">
  <image width="64" height="32" source="graveyard_props/ground/642.png" />
 </tile>
 <tile id="643">
  <image width="64" height="32" source="graveyard_props/ground/643.png" />
 </tile>
 <tile id="644">
  <image width="64" height="32" source="graveyard_props/ground/644.png" />
 </tile>
 <tile id="645">
  <image width="64" height="32" source="graveyard_props/ground/645.png" />
 </tile>
 <tile id="646">
  <image width="64" height="32" source="graveyard_props/ground/646.png" />
 </tile>
 <tile id="647">
  <image width="64" height="32" source="graveyard_props/ground/647.png" />
 </tile>
 <tile id="648">
  <image width="64" height="32" source="graveyard_props/ground/648.png" />
 </tile>
 <tile id="649">
  <image width="64" height="32" source="graveyard_props/ground/649.png" />
 </tile>
 <tile id="650">
  <image width="64" height="32" source="graveyard_props/ground/650.png" />
 </tile>
 <tile id="651">
  <image width="64" height="32" source="graveyard_props/ground/651.png" />
 </tile>
 <tile id="652">
  <image width="64" height="32" source="graveyard_props/ground/652.png" />
 </tile>
 <tile id="653">
  <image width="64" height="32" source="graveyard_props/ground/653.png" />
 </tile>
 <tile id="654">
  <image width="64" height="32" source="graveyard_props/ground/654.png" />
 </tile>
 <tile id="655">
  <image width="64" height="32" source="graveyard_props/ground/655.png" />
 </tile>
 <tile id="656">
  <image width="64" height="32" source="graveyard_props/ground/656.png" />
 </tile>
 <tile id="657">
  <image width="64" height="32" source="graveyard_props/ground/657.png" />
 </tile>
 <tile id="658">
  <image width="64" height="32" source="graveyard_props/ground/658.png" />
 </tile>
 <tile id="659">
  <image width="64" height="32" source="graveyard_props/ground/659.png" />
 </tile>
 <tile id="660">
  <image width="64" height="32" source="graveyard_props/ground/660.png" />
 </tile>
 <tile id="661">
  <image width="64" height="32" source="graveyard_props/ground/661.png" />
 </tile>
 <tile id="662">
  <image width="64" height="32" source="graveyard_props/ground/662.png" />
 </tile>
 <tile id="663">
  <image width="64" height="32" source="graveyard_props/ground/663.png" />
 </tile>
 <tile id="664">
  <image width="64" height="32" source="graveyard_props/ground/664.png" />
 </tile>
 <tile id="665">
  <image width="64" height="32" source="graveyard_props/ground/665.png" />
 </tile>
 <tile id="666">
  <image width="64" height="32" source="graveyard_props/ground/666.png" />
 </tile>
 <tile id="667">
  <image width="64" height="32" source="graveyard_props/ground/667.png" />
 </tile>
 <tile id="668">
  <image width="64" height="32" source="graveyard_props/ground/668.png" />
 </tile>
 <tile id="669">
  <image width="64" height="32" source="graveyard_props/ground/669.png" />
 </tile>
 <tile id="670">
  <image width="64" height="32" source="graveyard_props/ground/670.png" />
 </tile>
 <tile id="671">
  <image width="64" height="32" source="graveyard_props/ground/671.png" />
 </tile>
 <tile id="672">
  <image width="64" height="32" source="graveyard_props/ground/672.png" />
 </tile>
 <tile id="673">
  <image width="64" height="32" source="graveyard_props/ground/673.png" />
 </tile>
 <tile id="674">
  <image width="64" height="32" source="graveyard_props/ground/674.png" />
 </tile>
 <tile id="675">
  <image width="64" height="32" source="graveyard_props/ground/675.png" />
 </tile>
 <tile id="676">
  <image width="64" height="32" source="graveyard_props/ground/676.png" />
 </tile>
 <tile id="677">
  <image width="64" height="32" source="graveyard_props/ground/677.png" />
 </tile>
 <tile id="678">
  <image width="64" height="32" source="graveyard_props/ground/678.png" />
 </tile>
 <tile id="679">
  <image width="64" height="32" source="graveyard_props/ground/679.png" />
 </tile>
 <tile id="680">
  <image width="64" height="32" source="graveyard_props/ground/680.png" />
 </tile>
 <tile id="681">
  <image width="64" height="32" source="graveyard_props/ground/681.png" />
 </tile>
 <tile id="682">
  <image width="64" height="32" source="graveyard_props/ground/682.png" />
 </tile>
 <tile id="683">
  <image width="64" height="32" source="graveyard_props/ground/683.png" />
 </tile>
 <tile id="684">
  <image width="64" height="32" source="graveyard_props/ground/684.png" />
  <animation>
   <frame tileid="684" duration="240" />
   <frame tileid="685" duration="240" />
   <frame tileid="686" duration="240" />
   <frame tileid="687" duration="240" />
   <frame tileid="688" duration="240" />
   <frame tileid="689" duration="240" />
   <frame tileid="690" duration="240" />
   <frame tileid="691" duration="240" />
  </animation>
 </tile>
 <tile id="685">
  <image width="64" height="32" source="graveyard_props/ground/685.png" />
 </tile>
 <tile id="686">
  <image width="64" height="32" source="graveyard_props/ground/686.png" />
 </tile>
 <tile id="687">
  <image width="64" height="32" source="graveyard_props/ground/687.png" />
 </tile>
 <tile id="688">
  <image width="64" height="32" source="graveyard_props/ground/688.png" />
 </tile>
 <tile id="689">
  <image width="64" height="32" source="graveyard_props/ground/689.png" />
 </tile>
 <tile id="690">
  <image width="64" height="32" source="graveyard_props/ground/690.png" />
 </tile>
 <tile id="691">
  <image width="64" height="32" source="graveyard_props/ground/691.png" />
 </tile>
 <tile id="692">
  <image width="64" height="32" source="graveyard_props/ground/692.png" />
  <animation>
   <frame tileid="692" duration="240" />
   <frame tileid="693" duration="240" />
   <frame tileid="694" duration="240" />
   <frame tileid="695" duration="240" />
   <frame tileid="696" duration="240" />
   <frame tileid="697" duration="240" />
   <frame tileid="698" duration="240" />
   <frame tileid="699" duration="240" />
  </animation>
 </tile>
 <tile id="693">
  <image width="64" height="32" source="graveyard_props/ground/693.png" />
 </tile>
 <tile id="694">
  <image width="64" height="32" source="graveyard_props/ground/694.png" />
 </tile>
 <tile id="695">
  <image width="64" height="32" source="graveyard_props/ground/695.png" />
 </tile>
 <tile id="696">
  <image width="64" height="32" source="graveyard_props/ground/696.png" />
 </tile>
 <tile id="697">
  <image width="64" height="32" source="graveyard_props/ground/697.png" />
 </tile>
 <tile id="698">
  <image width="64" height="32" source="graveyard_props/ground/698.png" />
 </tile>
 <tile id="699">
  <image width="64" height="32" source="graveyard_props/ground/699.png" />
 </tile>
 <tile id="700">
  <image width="64" height="32" source="graveyard_props/ground/700.png" />
  <animation>
   <frame tileid="700" duration="240" />
   <frame tileid="701" duration="240" />
   <frame tileid="702" duration="240" />
   <frame tileid="703" duration="240" />
   <frame tileid="704" duration="240" />
   <frame tileid="705" duration="240" />
   <frame tileid="706" duration="240" />
   <frame tileid="707" duration="240" />
  </animation>
 </tile>
 <tile id="701">
  <image width="64" height="32" source="graveyard_props/ground/701.png" />
 </tile>
 <tile id="702">
  <image width="64" height="32" source="graveyard_props/ground/702.png" />
 </tile>
 <tile id="703">
  <image width="64" height="32" source="graveyard_props/ground/703.png" />
 </tile>
 <tile id="704">
  <image width="64" height="32" source="graveyard_props/ground/704.png" />
 </tile>
 <tile id="705">
  <image width="64" height="32" source="graveyard_props/ground/705.png" />
 </tile>
 <tile id="706">
  <image width="64" height="32" source="graveyard_props/ground/706.png" />
 </tile>
 <tile id="707">
  <image width="64" height="32" source="graveyard_props/ground/707.png" />
 </tile>
 <tile id="708">
  <image width="64" height="32" source="graveyard_props/ground/708.png" />
 </tile>
 <tile id="709">
  <image width="64" height="32" source="graveyard_props/ground/709.png" />
 </tile>
 <tile id="710">
  <image width="64" height="32" source="graveyard_props/ground/710.png" />
 </tile>
 <tile id="711">
  <image width="64" height="32" source="graveyard_props/ground/711.png" />
 </tile>
 <tile id="712">
  <image width="64" height="32" source="graveyard_props/ground/712.png" />
 </tile>
 <tile id="713">
  <image width="64" height="32" source="graveyard_props/ground/713.png" />
 </tile>
 <tile id="714">
  <image width="64" height="32" source="graveyard_props/ground/714.png" />
 </tile>
 <tile id="715">
  <image width="64" height="32" source="graveyard_props/ground/715.png" />
 </tile>
 <tile id="716">
  <image width="64" height="32" source="graveyard_props/ground/716.png" />
 </tile>
 <tile id="717">
  <image width="64" height="32" source="graveyard_props/ground/717.png" />
 </tile>
 <tile id="718">
  <image width="64" height="32" source="graveyard_props/ground/718.png" />
 </tile>
 <tile id="719">
  <image width="64" height="32" source="graveyard_props/ground/719.png" />
 </tile>
 <tile id="720">
  <image width="64" height="32" source="graveyard_props/ground/720.png" />
 </tile>
 <tile id="721">
  <image width="64" height="32" source="graveyard_props/ground/721.png" />
 </tile>
 <tile id="722">
  <image width="64" height="32" source="graveyard_props/ground/722.png" />
 </tile>
 <tile id="723">
  <image width="64" height="32" source="graveyard_props/ground/723.png" />
 </tile>
 <tile id="724">
  <image width="64" height="32" source="graveyard_props/ground/724.png" />
 </tile>
 <tile id="725">
  <image width="64" height="32" source="graveyard_props/ground/725.png" />
 </tile>
 <tile id="726">
  <image width="64" height="32" source="graveyard_props/ground/726.png" />
 </tile>
 <tile id="727">
  <image width="64" height="32" source="graveyard_props/ground/727.png" />
 </tile>
 <tile id="728">
  <image width="64" height="32" source="graveyard_props/ground/728.png" />
 </tile>
 <tile id="729">
  <image width="64" height="32" source="graveyard_props/ground/729.png" />
 </tile>
 <tile id="730">
  <image width="64" height="32" source="graveyard_props/ground/730.png" />
 </tile>
 <tile id="731">
  <image width="64" height="32" source="graveyard_props/ground/731.png" />
 </tile>
 <tile id="732">
  <image width="64" height="32" source="graveyard_props/ground/732.png" />
 </tile>
 <tile id="733">
  <image width="64" height="32" source="graveyard_props/ground/733.png" />
 </tile>
 <tile id="734">
  <image width="64" height="32" source="graveyard_props/ground/734.png" />
  <animation>
   <frame tileid="734" duration="240" />
   <frame tileid="735" duration="240" />
   <frame tileid="736" duration="240" />
   <frame tileid="737" duration="240" />
   <frame tileid="738" duration="240" />
   <frame tileid="739" duration="240" />
   <frame tileid="740" duration="240" />
   <frame tileid="741" duration="240" />
  </animation>
 </tile>
 <tile id="735">
  <image width="64" height="32" source="graveyard_props/ground/735.png" />
 </tile>
 <tile id="736">
  <image width="64" height="32" source="graveyard_props/ground/736.png" />
 </tile>
 <tile id="737">
  <image width="64" height="32" source="graveyard_props/ground/737.png" />
 </tile>
 <tile id="738">
  <image width="64" height="32" source="graveyard_props/ground/738.png" />
 </tile>
 <tile id="739">
  <image width="64" height="32" source="graveyard_props/ground/739.png" />
 </tile>
 <tile id="740">
  <image width="64" height="32" source="graveyard_props/ground/740.png" />
 </tile>
 <tile id="741">
  <image width="64" height="32" source="graveyard_props/ground/741.png" />
 </tile>
 <tile id="742">
  <image width="64" height="32" source="graveyard_props/ground/742.png" />
  <animation>
   <frame tileid="742" duration="240" />
   <frame tileid="743" duration="240" />
   <frame tileid="744" duration="240" />
   <frame tileid="745" duration="240" />
   <frame tileid="746" duration="240" />
   <frame tileid="747" duration="240" />
   <frame tileid="748" duration="240" />
   <frame tileid="749" duration="240" />
  </animation>
 </tile>
 <tile id="743">
  <image width="64" height="32" source="graveyard_props/ground/743.png" />
 </tile>
 <tile id="744">
  <image width="64" height="32" source="graveyard_props/ground/744.png" />
 </tile>
 <tile id="745">
  <image width="64" height="32" source="graveyard_props/ground/745.png" />
 </tile>
 <tile id="746">
  <image width="64" height="32" source="graveyard_props/ground/746.png" />
 </tile>
 <tile id="747">
  <image width="64" height="32" source="graveyard_props/ground/747.png" />
 </tile>
 <tile id="748">
  <image width="64" height="32" source="graveyard_props/ground/748.png" />
 </tile>
 <tile id="749">
  <image width="64" height="32" source="graveyard_props/ground/749.png" />
 </tile>
 <tile id="750">
  <image width="64" height="32" source="graveyard_props/ground/750.png" />
  <animation>
   <frame tileid="750" duration="240" />
   <frame tileid="751" duration="240" />
   <frame tileid="752" duration="240" />
   <frame tileid="753" duration="240" />
   <frame tileid="754" duration="240" />
   <frame tileid="755" duration="240" />
   <frame tileid="756" duration="240" />
   <frame tileid="757" duration="240" />
  </animation>
 </tile>
 <tile id="751">
  <image width="64" height="32" source="graveyard_props/ground/751.png" />
 </tile>
 <tile id="752">
  <image width="64" height="32" source="graveyard_props/ground/752.png" />
 </tile>
 <tile id="753">
  <image width="64" height="32" source="graveyard_props/ground/753.png" />
 </tile>
 <tile id="754">
  <image width="64" height="32" source="graveyard_props/ground/754.png" />
 </tile>
 <tile id="755">
  <image width="64" height="32" source="graveyard_props/ground/755.png" />
 </tile>
 <tile id="756">
  <image width="64" height="32" source="graveyard_props/ground/756.png" />
 </tile>
 <tile id="757">
  <image width="64" height="32" source="graveyard_props/ground/757.png" />
 </tile>
 <tile id="758">
  <image width="64" height="32" source="graveyard_props/ground/758.png" />
 </tile>
 <tile id="759">
  <image width="64" height="32" source="graveyard_props/ground/759.png" />
 </tile>
 <tile id="760">
  <image width="64" height="32" source="graveyard_props/ground/760.png" />
 </tile>
 <tile id="761">
  <image width="64" height="32" source="graveyard_props/ground/761.png" />
 </tile>
 <tile id="762">
  <image width="64" height="32" source="graveyard_props/ground/762.png" />
 </tile>
 <tile id="763">
  <image width="64" height="32" source="graveyard_props/ground/763.png" />
 </tile>
 <tile id="764">
  <image width="64" height="32" source="graveyard_props/ground/764.png" />
 </tile>
 <tile id="765">
  <image width="64" height="32" source="graveyard_props/ground/765.png" />
 </tile>
 <tile id="766">
  <image width="64" height="32" source="graveyard_props/ground/766.png" />
 </tile>
 <tile id="767">
  <image width="64" height="32" source="graveyard_props/ground/767.png" />
 </tile>
 <tile id="768">
  <image width="64" height="32" source="graveyard_props/ground/768.png" />
 </tile>
 <tile id="769">
  <image width="64" height="32" source="graveyard_props/ground/769.png" />
 </tile>
 <tile id="770">
  <image width="64" height="32" source="graveyard_props/ground/770.png" />
 </tile>
 <tile id="771">
  <image width="64" height="32" source="graveyard_props/ground/771.png" />
 </tile>
 <tile id="772">
  <image width="64" height="32" source="graveyard_props/ground/772.png" />
 </tile>
 <tile id="773">
  <image width="64" height="32" source="graveyard_props/ground/773.png" />
 </tile>
 <tile id="774">
  <image width="64" height="32" source="graveyard_props/ground/774.png" />
 </tile>
 <tile id="775">
  <image width="64" height="32" source="graveyard_props/ground/775.png" />
 </tile>
 <tile id="776">
  <image width="64" height="32" source="graveyard_props/ground/776.png" />
 </tile>
 <tile id="777">
  <image width="64" height="32" source="graveyard_props/ground/777.png" />
 </tile>
 <tile id="778">
  <image width="64" height="32" source="graveyard_props/ground/778.png" />
 </tile>
 <tile id="779">
  <image width="64" height="32" source="graveyard_props/ground/779.png" />
 </tile>
 <tile id="780">
  <image width="64" height="32" source="graveyard_props/ground/780.png" />
 </tile>
 <tile id="781">
  <image width="64" height="32" source="graveyard_props/ground/781.png" />
 </tile>
 <tile id="782">
  <image width="64" height="32" source="graveyard_props/ground/782.png" />
 </tile>
 <tile id="783">
  <image width="64" height="32" source="graveyard_props/ground/783.png" />
 </tile>
 <wangsets>
  <wangset name="dead grass" type="corner" tile="-1">
   <wangcolor name="dead grass" color="#4f6a6a" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="nothing" />
    </properties>
   </wangcolor>
   <wangcolor name="rank grass" color="#465c66" tile="-1" probability="1">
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
  <wangset name="mud" type="corner" tile="-1">
   <wangcolor name="mud" color="#574862" tile="-1" probability="1" />
   <wangtile tileid="544" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="545" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="546" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="547" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="548" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="549" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="550" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="551" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="552" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="553" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="554" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="555" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="556" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="557" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="558" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="559" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="560" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="561" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="562" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="563" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="564" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="565" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="566" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="567" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="568" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="569" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="570" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="571" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="572" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="573" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="574" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="575" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="576" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="577" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="578" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="579" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="580" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="581" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="582" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="583" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="584" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="585" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="586" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="587" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="588" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="589" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="cobbles" type="corner" tile="-1">
   <wangcolor name="cobbles" color="#7a7596" tile="-1" probability="1" />
   <wangtile tileid="590" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="591" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="592" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="593" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="594" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="595" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="596" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="597" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="598" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="599" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="600" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="601" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="602" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="603" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="604" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="605" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="606" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="607" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="608" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="609" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="610" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="611" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="612" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="613" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="614" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="615" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="616" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="617" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="618" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="619" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="620" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="621" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="622" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="623" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="624" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="625" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="626" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="627" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="628" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="629" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="630" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="631" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="632" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="633" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="634" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="635" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="636" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="637" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="briars" type="corner" tile="-1">
   <wangcolor name="briars" color="#322d54" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="shots" />
    </properties>
   </wangcolor>
   <wangtile tileid="638" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="639" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="640" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="641" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="642" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="643" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="644" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="645" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="646" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="647" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="648" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="649" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="650" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="651" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="652" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="653" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="654" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="655" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="656" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="657" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="658" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="659" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="660" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="661" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="662" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="663" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="664" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="665" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="666" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="667" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="668" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="669" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="670" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="671" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="672" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="673" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="674" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="675" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="676" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="677" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="678" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="679" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="680" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="681" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="682" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="683" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="creek" type="corner" tile="-1">
   <wangcolor name="creek" color="#22305a" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="feet" />
    </properties>
   </wangcolor>
   <wangcolor name="black water" color="#1b2246" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="feet" />
    </properties>
   </wangcolor>
   <wangtile tileid="684" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="692" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="700" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="708" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="709" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="710" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="711" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="712" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="713" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="714" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="715" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="716" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="717" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="718" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="719" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="720" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="721" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="722" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="723" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="724" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="725" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="726" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="727" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="728" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="729" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="730" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="731" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="732" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="733" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="734" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="742" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="750" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="758" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="759" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="760" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="761" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="762" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="763" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="764" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="765" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="766" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="767" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="768" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="769" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="770" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="771" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="772" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="773" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="774" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="775" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="776" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="777" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="778" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="779" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="780" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="781" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="782" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="783" wangid="0,2,0,2,0,1,0,2" />
  </wangset>
 </wangsets>
</tileset>
