<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="wrecks_props" tilewidth="788" tileheight="322" tilecount="216" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="150" height="108" source="wrecks_props/galleon_far_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="75" y="92">
    <polygon points="-25,11.3 25,-1.3 25,-11.3 -25,1.3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="130" height="95" source="wrecks_props/galleon_far_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="65" y="77">
    <polygon points="-25,10.2 25,-0.2 25,-10.2 -25,0.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="120" height="91" source="wrecks_props/galleon_far_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="60" y="70">
    <polygon points="-25,9.1 25,0.9 25,-9.1 -25,-0.9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="144" height="101" source="wrecks_props/galleon_far_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="72" y="86">
    <polygon points="-25,8 25,2 25,-8 -25,-2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="124" height="89" source="wrecks_props/galleon_far_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="62" y="72">
    <polygon points="-25,6.9 25,3.1 25,-6.9 -25,-3.1" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="104" height="79" source="wrecks_props/galleon_far_5.png" />
  <objectgroup draworder="index">
   <object id="1" x="52" y="60">
    <polygon points="-25,5.8 25,4.2 25,-5.8 -25,-4.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="124" height="85" source="wrecks_props/galleon_far_6.png" />
  <objectgroup draworder="index">
   <object id="1" x="62" y="73">
    <polygon points="-25,4.7 25,5.3 25,-4.7 -25,-5.3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="114" height="81" source="wrecks_props/galleon_far_7.png" />
  <objectgroup draworder="index">
   <object id="1" x="57" y="67">
    <polygon points="-25,3.6 25,6.4 25,-3.6 -25,-6.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="112" height="84" source="wrecks_props/galleon_far_8.png" />
  <objectgroup draworder="index">
   <object id="1" x="56" y="68">
    <polygon points="-25,2.5 25,7.5 25,-2.5 -25,-7.5" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="144" height="101" source="wrecks_props/galleon_far_9.png" />
  <objectgroup draworder="index">
   <object id="1" x="72" y="93">
    <polygon points="-25,1.4 25,8.6 25,-1.4 -25,-8.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="132" height="96" source="wrecks_props/galleon_far_10.png" />
  <objectgroup draworder="index">
   <object id="1" x="66" y="86">
    <polygon points="-25,0.3 25,9.7 25,-0.3 -25,-9.7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="120" height="91" source="wrecks_props/galleon_far_11.png" />
  <objectgroup draworder="index">
   <object id="1" x="60" y="79">
    <polygon points="-25,-0.8 25,10.8 25,0.8 -25,-10.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="150" height="111" source="wrecks_props/galleon_far_12.png" />
  <objectgroup draworder="index">
   <object id="1" x="75" y="103">
    <polygon points="-25,-1.9 25,11.9 25,1.9 -25,-11.9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="86" height="71" source="wrecks_props/galleon_near_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="43" y="63">
    <polygon points="-25,-1.3 25,11.3 25,1.3 -25,-11.3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="76" height="64" source="wrecks_props/galleon_near_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="38" y="57">
    <polygon points="-25,-0.2 25,10.2 25,0.2 -25,-10.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="78" height="52" source="wrecks_props/galleon_near_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="39" y="46">
    <polygon points="-25,0.9 25,9.1 25,-0.9 -25,-9.1" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="70" height="47" source="wrecks_props/galleon_near_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="35" y="41">
    <polygon points="-25,2 25,8 25,-2 -25,-8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="72" height="47" source="wrecks_props/galleon_near_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="36" y="43">
    <polygon points="-25,3.1 25,6.9 25,-3.1 -25,-6.9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="74" height="49" source="wrecks_props/galleon_near_5.png" />
  <objectgroup draworder="index">
   <object id="1" x="37" y="46">
    <polygon points="-25,4.2 25,5.8 25,-4.2 -25,-5.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="74" height="37" source="wrecks_props/galleon_near_6.png" />
  <objectgroup draworder="index">
   <object id="1" x="37" y="34">
    <polygon points="-25,5.3 25,4.7 25,-5.3 -25,-4.7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="20">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="72" height="41" source="wrecks_props/galleon_near_7.png" />
  <objectgroup draworder="index">
   <object id="1" x="36" y="36">
    <polygon points="-25,6.4 25,3.6 25,-6.4 -25,-3.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="74" height="44" source="wrecks_props/galleon_near_8.png" />
  <objectgroup draworder="index">
   <object id="1" x="37" y="38">
    <polygon points="-25,7.5 25,2.5 25,-7.5 -25,-2.5" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="74" height="48" source="wrecks_props/galleon_near_9.png" />
  <objectgroup draworder="index">
   <object id="1" x="37" y="41">
    <polygon points="-25,8.6 25,1.4 25,-8.6 -25,-1.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="80" height="45" source="wrecks_props/galleon_near_10.png" />
  <objectgroup draworder="index">
   <object id="1" x="40" y="37">
    <polygon points="-25,9.7 25,0.3 25,-9.7 -25,-0.3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="80" height="48" source="wrecks_props/galleon_near_11.png" />
  <objectgroup draworder="index">
   <object id="1" x="40" y="39">
    <polygon points="-25,10.8 25,-0.8 25,-10.8 -25,0.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="88" height="59" source="wrecks_props/galleon_near_12.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="49">
    <polygon points="-25,11.9 25,-1.9 25,-11.9 -25,1.9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="63" />
  </properties>
  <image width="788" height="322" source="wrecks_props/galleon_bow.png" />
  <objectgroup draworder="index">
   <object id="1" x="394" y="259">
    <polygon points="3.7,56.9 106.3,33.7 176.1,-18.7 69.7,-52.4 -42.9,-52.7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="63" />
  </properties>
  <image width="406" height="290" source="wrecks_props/galleon_stern.png" />
  <objectgroup draworder="index">
   <object id="1" x="203" y="227">
    <polygon points="-3.7,56.9 -108,37.6 -188.6,10.6 -163.6,-48.1 -68.1,-56.3 42.9,-52.7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="28">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="184" height="52" source="wrecks_props/grating.png" />
  <objectgroup draworder="index">
   <object id="1" x="92" y="49">
    <polygon points="-73.5,6 73.5,6 73.5,-6 -73.5,-6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="29">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="76" height="36" source="wrecks_props/hatch.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="39" />
  </properties>
  <image width="364" height="174" source="wrecks_props/beached_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="182" y="135">
    <polygon points="-44.8,30.8 75.8,3.9 44.8,-30.8 -75.8,-3.9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="296" height="138" source="wrecks_props/foundering_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="148" y="104">
    <polygon points="-37.3,26.9 65,4.1 37.3,-26.9 -65,-4.1" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="31" duration="480" />
   <frame tileid="32" duration="480" />
   <frame tileid="33" duration="480" />
   <frame tileid="34" duration="480" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="296" height="138" source="wrecks_props/foundering_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="148" y="104">
    <polygon points="-37.3,26.9 65,4.1 37.3,-26.9 -65,-4.1" />
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="296" height="138" source="wrecks_props/foundering_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="148" y="104">
    <polygon points="-37.3,26.9 65,4.1 37.3,-26.9 -65,-4.1" />
   </object>
  </objectgroup>
 </tile>
 <tile id="34">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="296" height="138" source="wrecks_props/foundering_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="148" y="104">
    <polygon points="-37.3,26.9 65,4.1 37.3,-26.9 -65,-4.1" />
   </object>
  </objectgroup>
 </tile>
 <tile id="35">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="32" />
  </properties>
  <image width="336" height="176" source="wrecks_props/beached_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="168" y="144">
    <polygon points="-76.1,1.3 40.4,32.3 76.1,-1.3 -40.4,-32.3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="36">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="264" height="134" source="wrecks_props/foundering_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="132" y="104">
    <polygon points="-65.4,1.9 33.5,28.2 65.4,-1.9 -33.5,-28.2" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="36" duration="480" />
   <frame tileid="37" duration="480" />
   <frame tileid="38" duration="480" />
   <frame tileid="39" duration="480" />
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="264" height="134" source="wrecks_props/foundering_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="132" y="104">
    <polygon points="-65.4,1.9 33.5,28.2 65.4,-1.9 -33.5,-28.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="38">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="264" height="134" source="wrecks_props/foundering_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="132" y="104">
    <polygon points="-65.4,1.9 33.5,28.2 65.4,-1.9 -33.5,-28.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="39">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="30" />
  </properties>
  <image width="264" height="134" source="wrecks_props/foundering_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="132" y="104">
    <polygon points="-65.4,1.9 33.5,28.2 65.4,-1.9 -33.5,-28.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="40">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="152" height="69" source="wrecks_props/capsized_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="44">
    <polygon points="-74.6,-5.4 46.6,29.6 74.6,5.4 -46.6,-29.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="41">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="158" height="67" source="wrecks_props/capsized_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="79" y="43">
    <polygon points="-51.6,27.5 75.3,-2.1 51.6,-27.5 -75.3,2.1" />
   </object>
  </objectgroup>
 </tile>
 <tile id="42">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="100" height="92" source="wrecks_props/rib_far_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="40.95" y="72.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="43">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="84" height="75" source="wrecks_props/rib_far_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.95" y="58.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="44">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="60" height="52" source="wrecks_props/rib_far_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="20.95" y="38.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="45">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="196" height="113" source="wrecks_props/rib_near_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="88.95" y="96.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="46">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="156" height="94" source="wrecks_props/rib_near_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="68.95" y="77.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="47">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="104" height="68" source="wrecks_props/rib_near_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="42.95" y="50.45" width="18.1" height="9.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="48">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="236" height="135" source="wrecks_props/mast_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="109.85" y="120.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="48" duration="220" />
   <frame tileid="49" duration="220" />
   <frame tileid="50" duration="220" />
   <frame tileid="51" duration="220" />
   <frame tileid="52" duration="220" />
   <frame tileid="53" duration="220" />
  </animation>
 </tile>
 <tile id="49">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="236" height="135" source="wrecks_props/mast_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="109.85" y="120.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="236" height="135" source="wrecks_props/mast_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="109.85" y="120.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="51">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="236" height="135" source="wrecks_props/mast_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="109.85" y="120.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="236" height="135" source="wrecks_props/mast_0.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="109.85" y="120.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="236" height="135" source="wrecks_props/mast_0.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="109.85" y="120.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="54">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="158" height="112" source="wrecks_props/mast_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="70.85" y="97.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="54" duration="220" />
   <frame tileid="55" duration="220" />
   <frame tileid="56" duration="220" />
   <frame tileid="57" duration="220" />
   <frame tileid="58" duration="220" />
   <frame tileid="59" duration="220" />
  </animation>
 </tile>
 <tile id="55">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="158" height="112" source="wrecks_props/mast_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="70.85" y="97.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="56">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="158" height="112" source="wrecks_props/mast_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="70.85" y="97.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="57">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="158" height="112" source="wrecks_props/mast_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="70.85" y="97.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="58">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="158" height="112" source="wrecks_props/mast_1.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="70.85" y="97.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="59">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="158" height="112" source="wrecks_props/mast_1.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="70.85" y="97.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="212" height="125" source="wrecks_props/mast_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="97.85" y="112.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="60" duration="220" />
   <frame tileid="61" duration="220" />
   <frame tileid="62" duration="220" />
   <frame tileid="63" duration="220" />
   <frame tileid="64" duration="220" />
   <frame tileid="65" duration="220" />
  </animation>
 </tile>
 <tile id="61">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="212" height="125" source="wrecks_props/mast_2.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="97.85" y="112.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="62">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="212" height="125" source="wrecks_props/mast_2.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="97.85" y="112.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="63">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="212" height="125" source="wrecks_props/mast_2.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="97.85" y="112.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="64">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="212" height="125" source="wrecks_props/mast_2.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="97.85" y="112.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="212" height="125" source="wrecks_props/mast_2.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="97.85" y="112.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="182" height="88" source="wrecks_props/sunken_mast_0.png" />
  <animation>
   <frame tileid="66" duration="480" />
   <frame tileid="67" duration="480" />
   <frame tileid="68" duration="480" />
   <frame tileid="69" duration="480" />
  </animation>
 </tile>
 <tile id="67">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="182" height="88" source="wrecks_props/sunken_mast_0.1.png" />
 </tile>
 <tile id="68">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="182" height="88" source="wrecks_props/sunken_mast_0.2.png" />
 </tile>
 <tile id="69">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="182" height="88" source="wrecks_props/sunken_mast_0.3.png" />
 </tile>
 <tile id="70">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="132" height="89" source="wrecks_props/sunken_mast_1.png" />
  <animation>
   <frame tileid="70" duration="480" />
   <frame tileid="71" duration="480" />
   <frame tileid="72" duration="480" />
   <frame tileid="73" duration="480" />
  </animation>
 </tile>
 <tile id="71">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="132" height="89" source="wrecks_props/sunken_mast_1.1.png" />
 </tile>
 <tile id="72">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="132" height="89" source="wrecks_props/sunken_mast_1.2.png" />
 </tile>
 <tile id="73">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="132" height="89" source="wrecks_props/sunken_mast_1.3.png" />
 </tile>
 <tile id="74">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="36" />
  </properties>
  <image width="250" height="184" source="wrecks_props/lighthouse_stump.png" />
  <objectgroup draworder="index">
   <object id="1" x="66.15" y="118.6" width="117.7" height="58.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="75">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="25" />
  </properties>
  <image width="164" height="99" source="wrecks_props/lighthouse_drum.png" />
  <objectgroup draworder="index">
   <object id="1" x="82" y="74">
    <polygon points="-58.7,1.7 22.7,27.1 58.7,-1.7 -22.7,-27.1" />
   </object>
  </objectgroup>
 </tile>
 <tile id="76">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="138" height="74" source="wrecks_props/lighthouse_lamp.png" />
  <objectgroup draworder="index">
   <object id="1" x="30.55" y="38.75" width="76.9" height="38.5">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="76" duration="220" />
   <frame tileid="77" duration="220" />
   <frame tileid="78" duration="220" />
   <frame tileid="79" duration="220" />
   <frame tileid="80" duration="220" />
   <frame tileid="81" duration="220" />
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="138" height="74" source="wrecks_props/lighthouse_lamp.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="30.55" y="38.75" width="76.9" height="38.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="78">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="138" height="74" source="wrecks_props/lighthouse_lamp.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="30.55" y="38.75" width="76.9" height="38.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="79">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="138" height="74" source="wrecks_props/lighthouse_lamp.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="30.55" y="38.75" width="76.9" height="38.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="80">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="138" height="74" source="wrecks_props/lighthouse_lamp.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="30.55" y="38.75" width="76.9" height="38.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="81">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="138" height="74" source="wrecks_props/lighthouse_lamp.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="30.55" y="38.75" width="76.9" height="38.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="82">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="222" height="114" source="wrecks_props/figurehead.png" />
  <objectgroup draworder="index">
   <object id="1" x="111" y="104">
    <polygon points="-37.9,5.4 33.4,10.4 37.9,-5.4 -33.4,-10.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="83">
  <properties>
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="162" height="88" source="wrecks_props/great_anchor.png" />
  <objectgroup draworder="index">
   <object id="1" x="60.65" y="61.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="84">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="64" height="35" source="wrecks_props/wheel.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.35" y="23.65" width="25.3" height="12.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="85">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="110" height="60" source="wrecks_props/bell.png" />
  <objectgroup draworder="index">
   <object id="1" x="55" y="53">
    <polygon points="-23.1,-0.5 18.3,7.1 23.1,0.5 -18.3,-7.1" />
   </object>
  </objectgroup>
 </tile>
 <tile id="86">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="152" height="61" source="wrecks_props/hammock.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="52">
    <polygon points="-40,10.7 45.4,0 40,-10.7 -45.4,-0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="86" duration="300" />
   <frame tileid="87" duration="300" />
   <frame tileid="88" duration="300" />
   <frame tileid="89" duration="300" />
   <frame tileid="90" duration="300" />
   <frame tileid="91" duration="300" />
  </animation>
 </tile>
 <tile id="87">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="152" height="61" source="wrecks_props/hammock.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="52">
    <polygon points="-40,10.7 45.4,0 40,-10.7 -45.4,-0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="88">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="152" height="61" source="wrecks_props/hammock.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="52">
    <polygon points="-40,10.7 45.4,0 40,-10.7 -45.4,-0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="89">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="152" height="61" source="wrecks_props/hammock.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="52">
    <polygon points="-40,10.7 45.4,0 40,-10.7 -45.4,-0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="90">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="152" height="61" source="wrecks_props/hammock.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="52">
    <polygon points="-40,10.7 45.4,0 40,-10.7 -45.4,-0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="91">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="152" height="61" source="wrecks_props/hammock.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="52">
    <polygon points="-40,10.7 45.4,0 40,-10.7 -45.4,-0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="92">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="106" height="57" source="wrecks_props/lantern_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="49.4" y="51.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="92" duration="220" />
   <frame tileid="93" duration="220" />
   <frame tileid="94" duration="220" />
   <frame tileid="95" duration="220" />
   <frame tileid="96" duration="220" />
   <frame tileid="97" duration="220" />
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="106" height="57" source="wrecks_props/lantern_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="49.4" y="51.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="94">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="106" height="57" source="wrecks_props/lantern_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="49.4" y="51.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="95">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="106" height="57" source="wrecks_props/lantern_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="49.4" y="51.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="96">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="106" height="57" source="wrecks_props/lantern_0.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="49.4" y="51.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="97">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="106" height="57" source="wrecks_props/lantern_0.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="49.4" y="51.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="98">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="60" height="42" source="wrecks_props/oar_grave_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.2" y="29.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="99">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="52" height="31" source="wrecks_props/rubble_0.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="66" height="57" source="wrecks_props/lantern_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.4" y="51.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="100" duration="220" />
   <frame tileid="101" duration="220" />
   <frame tileid="102" duration="220" />
   <frame tileid="103" duration="220" />
   <frame tileid="104" duration="220" />
   <frame tileid="105" duration="220" />
  </animation>
 </tile>
 <tile id="101">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="66" height="57" source="wrecks_props/lantern_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.4" y="51.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="102">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="66" height="57" source="wrecks_props/lantern_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.4" y="51.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="103">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="66" height="57" source="wrecks_props/lantern_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.4" y="51.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="104">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="66" height="57" source="wrecks_props/lantern_1.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.4" y="51.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="105">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="66" height="57" source="wrecks_props/lantern_1.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="29.4" y="51.2" width="7.2" height="3.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="106">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="36" height="44" source="wrecks_props/oar_grave_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="11.2" y="31.6" width="13.6" height="6.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="107">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="28" height="25" source="wrecks_props/rubble_1.png" />
 </tile>
 <tile id="108">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="166" height="109" source="wrecks_props/fang_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="47.0" y="69.0" width="72.0" height="36.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="109">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="144" height="97" source="wrecks_props/fang_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="39.6" y="59.8" width="64.8" height="32.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="110">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="122" height="83" source="wrecks_props/fang_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="26.8" y="43.9" width="68.4" height="34.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="111">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="88" height="67" source="wrecks_props/fang_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.2" y="34.6" width="57.6" height="28.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="112">
  <properties>
   <property name="blocks" value="feet" />
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="80" height="51" source="wrecks_props/fang_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="13.0" y="20.5" width="54.0" height="27.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="113">
  <properties>
   <property name="blocks" value="feet" />
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="54" height="36" source="wrecks_props/fang_5.png" />
  <objectgroup draworder="index">
   <object id="1" x="7.2" y="13.1" width="39.6" height="19.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="114">
  <properties>
   <property name="blocks" value="feet" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="38" height="26" source="wrecks_props/fang_6.png" />
  <objectgroup draworder="index">
   <object id="1" x="6.4" y="10.7" width="25.2" height="12.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="115">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="136" height="86" source="wrecks_props/sea_fang_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.0" y="51.0" width="60.0" height="30.0">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="115" duration="480" />
   <frame tileid="116" duration="480" />
   <frame tileid="117" duration="480" />
   <frame tileid="118" duration="480" />
  </animation>
 </tile>
 <tile id="116">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="136" height="86" source="wrecks_props/sea_fang_0.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.0" y="51.0" width="60.0" height="30.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="117">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="136" height="86" source="wrecks_props/sea_fang_0.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.0" y="51.0" width="60.0" height="30.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="118">
  <properties>
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="136" height="86" source="wrecks_props/sea_fang_0.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.0" y="51.0" width="60.0" height="30.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="119">
  <properties>
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="70" height="54" source="wrecks_props/sea_fang_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="13.0" y="27.0" width="44.0" height="22.0">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="119" duration="480" />
   <frame tileid="120" duration="480" />
   <frame tileid="121" duration="480" />
   <frame tileid="122" duration="480" />
  </animation>
 </tile>
 <tile id="120">
  <properties>
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="70" height="54" source="wrecks_props/sea_fang_1.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="13.0" y="27.0" width="44.0" height="22.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="121">
  <properties>
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="70" height="54" source="wrecks_props/sea_fang_1.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="13.0" y="27.0" width="44.0" height="22.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="122">
  <properties>
   <property name="foot" type="int" value="16" />
  </properties>
  <image width="70" height="54" source="wrecks_props/sea_fang_1.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="13.0" y="27.0" width="44.0" height="22.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="123">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="50" height="29" source="wrecks_props/sea_fang_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.0" y="10.5" width="26.0" height="13.0">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="123" duration="480" />
   <frame tileid="124" duration="480" />
   <frame tileid="125" duration="480" />
   <frame tileid="126" duration="480" />
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="50" height="29" source="wrecks_props/sea_fang_2.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.0" y="10.5" width="26.0" height="13.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="125">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="50" height="29" source="wrecks_props/sea_fang_2.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.0" y="10.5" width="26.0" height="13.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="126">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="50" height="29" source="wrecks_props/sea_fang_2.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.0" y="10.5" width="26.0" height="13.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="127">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="22" />
  </properties>
  <image width="222" height="155" source="wrecks_props/den.png" />
  <objectgroup draworder="index">
   <object id="1" x="111" y="133">
    <polygon points="-84,18 84,18 84,-18 -84,-18" />
   </object>
  </objectgroup>
 </tile>
 <tile id="128">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="220" height="101" source="wrecks_props/dead_tree_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="101.85" y="88.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="129">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="172" height="91" source="wrecks_props/dead_tree_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="77.85" y="78.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="130">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="204" height="118" source="wrecks_props/dead_tree_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="93.85" y="105.95" width="16.3" height="8.1">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="131">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="58" height="25" source="wrecks_props/kelp_0.png" />
  <animation>
   <frame tileid="131" duration="220" />
   <frame tileid="132" duration="220" />
   <frame tileid="133" duration="220" />
   <frame tileid="134" duration="220" />
   <frame tileid="135" duration="220" />
   <frame tileid="136" duration="220" />
  </animation>
 </tile>
 <tile id="132">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="58" height="25" source="wrecks_props/kelp_0.1.png" />
 </tile>
 <tile id="133">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="58" height="25" source="wrecks_props/kelp_0.2.png" />
 </tile>
 <tile id="134">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="58" height="25" source="wrecks_props/kelp_0.3.png" />
 </tile>
 <tile id="135">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="58" height="25" source="wrecks_props/kelp_0.4.png" />
 </tile>
 <tile id="136">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="58" height="25" source="wrecks_props/kelp_0.5.png" />
 </tile>
 <tile id="137">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="46" height="16" source="wrecks_props/marram_0.png" />
  <animation>
   <frame tileid="137" duration="260" />
   <frame tileid="138" duration="260" />
   <frame tileid="139" duration="260" />
   <frame tileid="140" duration="260" />
  </animation>
 </tile>
 <tile id="138">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="46" height="16" source="wrecks_props/marram_0.1.png" />
 </tile>
 <tile id="139">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="46" height="16" source="wrecks_props/marram_0.2.png" />
 </tile>
 <tile id="140">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="46" height="16" source="wrecks_props/marram_0.3.png" />
 </tile>
 <tile id="141">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="28" height="15" source="wrecks_props/thrift_0.png" />
 </tile>
 <tile id="142">
  <properties>
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="24" height="13" source="wrecks_props/glowcaps_0.png" />
 </tile>
 <tile id="143">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="30" height="14" source="wrecks_props/pebbles_0.png" />
 </tile>
 <tile id="144">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="50" height="34" source="wrecks_props/kelp_1.png" />
  <animation>
   <frame tileid="144" duration="220" />
   <frame tileid="145" duration="220" />
   <frame tileid="146" duration="220" />
   <frame tileid="147" duration="220" />
   <frame tileid="148" duration="220" />
   <frame tileid="149" duration="220" />
  </animation>
 </tile>
 <tile id="145">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="50" height="34" source="wrecks_props/kelp_1.1.png" />
 </tile>
 <tile id="146">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="50" height="34" source="wrecks_props/kelp_1.2.png" />
 </tile>
 <tile id="147">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="50" height="34" source="wrecks_props/kelp_1.3.png" />
 </tile>
 <tile id="148">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="50" height="34" source="wrecks_props/kelp_1.4.png" />
 </tile>
 <tile id="149">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="50" height="34" source="wrecks_props/kelp_1.5.png" />
 </tile>
 <tile id="150">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="48" height="20" source="wrecks_props/marram_1.png" />
  <animation>
   <frame tileid="150" duration="260" />
   <frame tileid="151" duration="260" />
   <frame tileid="152" duration="260" />
   <frame tileid="153" duration="260" />
  </animation>
 </tile>
 <tile id="151">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="48" height="20" source="wrecks_props/marram_1.1.png" />
 </tile>
 <tile id="152">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="48" height="20" source="wrecks_props/marram_1.2.png" />
 </tile>
 <tile id="153">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="48" height="20" source="wrecks_props/marram_1.3.png" />
 </tile>
 <tile id="154">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="36" height="18" source="wrecks_props/thrift_1.png" />
 </tile>
 <tile id="155">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="24" height="13" source="wrecks_props/glowcaps_1.png" />
 </tile>
 <tile id="156">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="26" height="15" source="wrecks_props/pebbles_1.png" />
 </tile>
 <tile id="157">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="60" height="34" source="wrecks_props/kelp_2.png" />
  <animation>
   <frame tileid="157" duration="220" />
   <frame tileid="158" duration="220" />
   <frame tileid="159" duration="220" />
   <frame tileid="160" duration="220" />
   <frame tileid="161" duration="220" />
   <frame tileid="162" duration="220" />
  </animation>
 </tile>
 <tile id="158">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="60" height="34" source="wrecks_props/kelp_2.1.png" />
 </tile>
 <tile id="159">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="60" height="34" source="wrecks_props/kelp_2.2.png" />
 </tile>
 <tile id="160">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="60" height="34" source="wrecks_props/kelp_2.3.png" />
 </tile>
 <tile id="161">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="60" height="34" source="wrecks_props/kelp_2.4.png" />
 </tile>
 <tile id="162">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="60" height="34" source="wrecks_props/kelp_2.5.png" />
 </tile>
 <tile id="163">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="56" height="21" source="wrecks_props/marram_2.png" />
  <animation>
   <frame tileid="163" duration="260" />
   <frame tileid="164" duration="260" />
   <frame tileid="165" duration="260" />
   <frame tileid="166" duration="260" />
  </animation>
 </tile>
 <tile id="164">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="56" height="21" source="wrecks_props/marram_2.1.png" />
 </tile>
 <tile id="165">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="56" height="21" source="wrecks_props/marram_2.2.png" />
 </tile>
 <tile id="166">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="56" height="21" source="wrecks_props/marram_2.3.png" />
 </tile>
 <tile id="167">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="48" height="21" source="wrecks_props/thrift_2.png" />
 </tile>
 <tile id="168">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="38" height="17" source="wrecks_props/glowcaps_2.png" />
 </tile>
 <tile id="169">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="26" height="12" source="wrecks_props/pebbles_2.png" />
 </tile>
 <tile id="170">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="wrecks_props/wisps_0.png" />
  <animation>
   <frame tileid="170" duration="140" />
   <frame tileid="171" duration="140" />
   <frame tileid="172" duration="140" />
   <frame tileid="173" duration="140" />
   <frame tileid="174" duration="140" />
   <frame tileid="175" duration="140" />
   <frame tileid="176" duration="140" />
   <frame tileid="177" duration="140" />
   <frame tileid="178" duration="140" />
   <frame tileid="179" duration="140" />
  </animation>
 </tile>
 <tile id="171">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="wrecks_props/wisps_0.1.png" />
 </tile>
 <tile id="172">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="wrecks_props/wisps_0.2.png" />
 </tile>
 <tile id="173">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="wrecks_props/wisps_0.3.png" />
 </tile>
 <tile id="174">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="wrecks_props/wisps_0.4.png" />
 </tile>
 <tile id="175">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="wrecks_props/wisps_0.5.png" />
 </tile>
 <tile id="176">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="wrecks_props/wisps_0.6.png" />
 </tile>
 <tile id="177">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="wrecks_props/wisps_0.7.png" />
 </tile>
 <tile id="178">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="wrecks_props/wisps_0.8.png" />
 </tile>
 <tile id="179">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="44" source="wrecks_props/wisps_0.9.png" />
 </tile>
 <tile id="180">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="28" source="wrecks_props/wisps_1.png" />
  <animation>
   <frame tileid="180" duration="140" />
   <frame tileid="181" duration="140" />
   <frame tileid="182" duration="140" />
   <frame tileid="183" duration="140" />
   <frame tileid="184" duration="140" />
   <frame tileid="185" duration="140" />
   <frame tileid="186" duration="140" />
   <frame tileid="187" duration="140" />
   <frame tileid="188" duration="140" />
   <frame tileid="189" duration="140" />
  </animation>
 </tile>
 <tile id="181">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="28" source="wrecks_props/wisps_1.1.png" />
 </tile>
 <tile id="182">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="28" source="wrecks_props/wisps_1.2.png" />
 </tile>
 <tile id="183">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="28" source="wrecks_props/wisps_1.3.png" />
 </tile>
 <tile id="184">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="28" source="wrecks_props/wisps_1.4.png" />
 </tile>
 <tile id="185">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="28" source="wrecks_props/wisps_1.5.png" />
 </tile>
 <tile id="186">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="28" source="wrecks_props/wisps_1.6.png" />
 </tile>
 <tile id="187">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="28" source="wrecks_props/wisps_1.7.png" />
 </tile>
 <tile id="188">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="28" source="wrecks_props/wisps_1.8.png" />
 </tile>
 <tile id="189">
  <properties>
   <property name="foot" type="int" value="0" />
  </properties>
  <image width="66" height="28" source="wrecks_props/wisps_1.9.png" />
 </tile>
 <tile id="190" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="88" height="56" source="wrecks_props/boat.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="190" duration="480" />
   <frame tileid="191" duration="480" />
   <frame tileid="192" duration="480" />
   <frame tileid="193" duration="480" />
  </animation>
 </tile>
 <tile id="191" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="88" height="56" source="wrecks_props/boat.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="192" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="88" height="56" source="wrecks_props/boat.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="193" type="boat">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="88" height="56" source="wrecks_props/boat.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="38">
    <polygon points="14.4,-16.8 33.6,-7.2 -14.4,16.8 -33.6,7.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="194">
  <properties>
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="64" height="37" source="wrecks_props/signpost.png" />
  <objectgroup draworder="index">
   <object id="1" x="27.45" y="32.75" width="9.1" height="4.5">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="195">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="42" height="29" source="wrecks_props/barrel.png" />
  <objectgroup draworder="index">
   <object id="1" x="11.05" y="19.0" width="19.9" height="10.0">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="196">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="46" height="26" source="wrecks_props/barrel_adrift.png" />
  <animation>
   <frame tileid="196" duration="480" />
   <frame tileid="197" duration="480" />
   <frame tileid="198" duration="480" />
   <frame tileid="199" duration="480" />
  </animation>
 </tile>
 <tile id="197">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="46" height="26" source="wrecks_props/barrel_adrift.1.png" />
 </tile>
 <tile id="198">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="46" height="26" source="wrecks_props/barrel_adrift.2.png" />
 </tile>
 <tile id="199">
  <properties>
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="46" height="26" source="wrecks_props/barrel_adrift.3.png" />
 </tile>
 <tile id="200">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="50" height="33" source="wrecks_props/crate.png" />
  <objectgroup draworder="index">
   <object id="1" x="12.35" y="18.65" width="25.3" height="12.7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="201">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="68" height="54" source="wrecks_props/cargo.png" />
  <objectgroup draworder="index">
   <object id="1" x="9.1" y="31.55" width="49.8" height="24.9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="202">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="80" height="36" source="wrecks_props/cannon.png" />
  <objectgroup draworder="index">
   <object id="1" x="19.65" y="11.8" width="40.7" height="20.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="203">
  <properties>
   <property name="foot" type="int" value="4" />
  </properties>
  <image width="92" height="51" source="wrecks_props/anchor.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.4" y="40.2" width="27.2" height="13.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="204">
  <properties>
   <property name="blocks" value="shots" />
   <property name="foot" type="int" value="26" />
  </properties>
  <image width="172" height="86" source="wrecks_props/whale_skull.png" />
  <objectgroup draworder="index">
   <object id="1" x="86" y="60">
    <polygon points="-65.7,-7.1 35.9,28.4 65.7,7.1 -35.9,-28.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="205">
  <properties>
   <property name="foot" type="int" value="21" />
  </properties>
  <image width="134" height="124" source="wrecks_props/whale_rib_0.png" />
  <objectgroup draworder="index">
   <object id="1" x="44.35" y="91.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="206">
  <properties>
   <property name="foot" type="int" value="18" />
  </properties>
  <image width="114" height="107" source="wrecks_props/whale_rib_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.35" y="77.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="207">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="82" height="81" source="wrecks_props/whale_rib_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.35" y="55.7" width="45.3" height="22.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="208">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="52" height="21" source="wrecks_props/bones.png" />
 </tile>
 <tile id="209">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="44" height="18" source="wrecks_props/planks_0.png" />
 </tile>
 <tile id="210">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="11" />
  </properties>
  <image width="44" height="22" source="wrecks_props/planks_1.png" />
 </tile>
 <tile id="211">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="20" />
  </properties>
  <image width="54" height="31" source="wrecks_props/planks_2.png" />
 </tile>
 <tile id="212">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="32" height="13" source="wrecks_props/planks_3.png" />
 </tile>
 <tile id="213">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="2" />
  </properties>
  <image width="16" height="9" source="wrecks_props/shell_0.png" />
 </tile>
 <tile id="214">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="3" />
  </properties>
  <image width="10" height="8" source="wrecks_props/shell_1.png" />
 </tile>
 <tile id="215">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="16" height="10" source="wrecks_props/shell_2.png" />
 </tile>
</tileset>
