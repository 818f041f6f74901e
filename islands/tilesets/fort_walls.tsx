<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fort_walls" tilewidth="946" tileheight="488" tilecount="54" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="32" height="100" source="fort_walls/curtain_x_plain.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="76">
    <polygon points="-1.6,-15.2 30.4,0.8 1.6,15.2 -30.4,-0.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="32" height="100" source="fort_walls/curtain_x_peeled.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="76">
    <polygon points="-1.6,-15.2 30.4,0.8 1.6,15.2 -30.4,-0.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="32" height="100" source="fort_walls/curtain_x_banner.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="76">
    <polygon points="-1.6,-15.2 30.4,0.8 1.6,15.2 -30.4,-0.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="32" height="100" source="fort_walls/curtain_x_loophole.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="76">
    <polygon points="-1.6,-15.2 30.4,0.8 1.6,15.2 -30.4,-0.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="32" height="100" source="fort_walls/curtain_x_creeper.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="76">
    <polygon points="-1.6,-15.2 30.4,0.8 1.6,15.2 -30.4,-0.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="32" height="54" source="fort_walls/wall_x_plain.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="40">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="32" height="54" source="fort_walls/wall_x_peeled.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="40">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="32" height="54" source="fort_walls/wall_x_creeper.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="40">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="32" height="54" source="fort_walls/wall_x_arrows.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="40">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="32" height="49" source="fort_walls/parapet_x_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="35">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="32" height="49" source="fort_walls/parapet_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="35">
    <polygon points="-9.6,-11.2 22.4,4.8 9.6,11.2 -22.4,-4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="36" />
  </properties>
  <image width="32" height="112" source="fort_walls/curtain_y_plain.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="76">
    <polygon points="1.6,-15.2 30.4,-0.8 -1.6,15.2 -30.4,0.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="36" />
  </properties>
  <image width="32" height="112" source="fort_walls/curtain_y_peeled.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="76">
    <polygon points="1.6,-15.2 30.4,-0.8 -1.6,15.2 -30.4,0.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="36" />
  </properties>
  <image width="32" height="112" source="fort_walls/curtain_y_banner.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="76">
    <polygon points="1.6,-15.2 30.4,-0.8 -1.6,15.2 -30.4,0.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="36" />
  </properties>
  <image width="32" height="112" source="fort_walls/curtain_y_loophole.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="76">
    <polygon points="1.6,-15.2 30.4,-0.8 -1.6,15.2 -30.4,0.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="36" />
  </properties>
  <image width="32" height="112" source="fort_walls/curtain_y_creeper.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="76">
    <polygon points="1.6,-15.2 30.4,-0.8 -1.6,15.2 -30.4,0.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="32" height="62" source="fort_walls/wall_y_plain.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="40">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="32" height="62" source="fort_walls/wall_y_peeled.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="40">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="32" height="62" source="fort_walls/wall_y_creeper.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="40">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="32" height="62" source="fort_walls/wall_y_arrows.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="40">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="20">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="32" height="54" source="fort_walls/parapet_y_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="35">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="32" height="54" source="fort_walls/parapet_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="35">
    <polygon points="9.6,-11.2 22.4,-4.8 -9.6,11.2 -22.4,4.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="88" height="58" source="fort_walls/pillar.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="48">
    <polygon points="0,-9.6 19.2,0 0,9.6 -19.2,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="100" height="78" source="fort_walls/sentry_box.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.65" y="56.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="32" />
  </properties>
  <image width="204" height="137" source="fort_walls/bastion.png" />
  <objectgroup draworder="index">
   <object id="1" x="102" y="105">
    <polygon points="0,-30.4 60.8,0 0,30.4 -60.8,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="222" height="162" source="fort_walls/round_tower.png" />
  <objectgroup draworder="index">
   <object id="1" x="72.55" y="122.75" width="76.9" height="38.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="140" height="83" source="fort_walls/doors_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="70" y="58">
    <polygon points="-46.4,-31.2 62.4,23.2 46.4,31.2 -62.4,-23.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="142" height="89" source="fort_walls/grille_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="71" y="64">
    <polygon points="-46.4,-31.2 62.4,23.2 46.4,31.2 -62.4,-23.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="28">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="136" height="86" source="fort_walls/barricade_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="68" y="59">
    <polygon points="-46.4,-31.2 62.4,23.2 46.4,31.2 -62.4,-23.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="29">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="116" height="112" source="fort_walls/arch_x.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="43" />
  </properties>
  <image width="160" height="86" source="fort_walls/deck_x.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="142" height="83" source="fort_walls/doors_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="71" y="58">
    <polygon points="46.4,-31.2 62.4,-23.2 -46.4,31.2 -62.4,23.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="142" height="89" source="fort_walls/grille_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="71" y="64">
    <polygon points="46.4,-31.2 62.4,-23.2 -46.4,31.2 -62.4,23.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="138" height="86" source="fort_walls/barricade_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="69" y="59">
    <polygon points="46.4,-31.2 62.4,-23.2 -46.4,31.2 -62.4,23.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="34">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="116" height="112" source="fort_walls/arch_y.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="43" />
  </properties>
  <image width="160" height="86" source="fort_walls/deck_y.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="foot" type="int" value="61" />
  </properties>
  <image width="242" height="146" source="fort_walls/drawbridge.png" />
  <objectgroup draworder="index">
   <object id="1" x="121" y="85">
    <polygon points="-48,-30.4 60.8,24 -16,62.4 -124.8,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="37">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="40" />
  </properties>
  <image width="230" height="146" source="fort_walls/cottage_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="115" y="106">
    <polygon points="-16,-40 80,8 16,40 -80,-8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="38">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="40" />
  </properties>
  <image width="264" height="164" source="fort_walls/barracks_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="132" y="124">
    <polygon points="-16,-40 80,8 16,40 -80,-8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="39">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="39" />
  </properties>
  <image width="228" height="138" source="fort_walls/cottage_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="114" y="99">
    <polygon points="16,-40 80,-8 -16,40 -80,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="40">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="40" />
  </properties>
  <image width="266" height="164" source="fort_walls/barracks_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="133" y="124">
    <polygon points="16,-40 80,-8 -16,40 -80,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="41">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="40" />
  </properties>
  <image width="216" height="154" source="fort_walls/chapel.png" />
  <objectgroup draworder="index">
   <object id="1" x="108" y="114">
    <polygon points="-16,-40 80,8 16,40 -80,-8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="42">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="58" />
  </properties>
  <image width="354" height="228" source="fort_walls/keep.png" />
  <objectgroup draworder="index">
   <object id="1" x="177" y="170">
    <polygon points="-16,-56 112,8 16,56 -112,-8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="43">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="35" />
  </properties>
  <image width="282" height="187" source="fort_walls/windmill.png" />
  <objectgroup draworder="index">
   <object id="1" x="96.65" y="129.85" width="88.7" height="44.3">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="43" duration="200" />
   <frame tileid="44" duration="200" />
   <frame tileid="45" duration="200" />
   <frame tileid="46" duration="200" />
   <frame tileid="47" duration="200" />
   <frame tileid="48" duration="200" />
   <frame tileid="49" duration="200" />
   <frame tileid="50" duration="200" />
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="35" />
  </properties>
  <image width="282" height="187" source="fort_walls/windmill.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="96.65" y="129.85" width="88.7" height="44.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="45">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="35" />
  </properties>
  <image width="282" height="187" source="fort_walls/windmill.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="96.65" y="129.85" width="88.7" height="44.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="46">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="35" />
  </properties>
  <image width="282" height="187" source="fort_walls/windmill.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="96.65" y="129.85" width="88.7" height="44.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="47">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="35" />
  </properties>
  <image width="282" height="187" source="fort_walls/windmill.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="96.65" y="129.85" width="88.7" height="44.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="48">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="35" />
  </properties>
  <image width="282" height="187" source="fort_walls/windmill.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="96.65" y="129.85" width="88.7" height="44.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="49">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="35" />
  </properties>
  <image width="282" height="187" source="fort_walls/windmill.6.png" />
  <objectgroup draworder="index">
   <object id="1" x="96.65" y="129.85" width="88.7" height="44.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="35" />
  </properties>
  <image width="282" height="187" source="fort_walls/windmill.7.png" />
  <objectgroup draworder="index">
   <object id="1" x="96.65" y="129.85" width="88.7" height="44.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="51">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="120" height="75" source="fort_walls/well.png" />
  <objectgroup draworder="index">
   <object id="1" x="39.2" y="53.6" width="41.6" height="20.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="136" height="103" source="fort_walls/fountain.png" />
  <objectgroup draworder="index">
   <object id="1" x="20.5" y="55.25" width="95.0" height="47.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="242" />
  </properties>
  <image width="946" height="488" source="fort_walls/parade_floor.png" />
 </tile>
</tileset>
