<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="reef_ground" tilewidth="64" tileheight="32" tilecount="704" columns="32">
 <grid orientation="isometric" width="64" height="32" />
 <image source="reef_ground.png" width="2048" height="704" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="320" />
   <frame tileid="1" duration="320" />
   <frame tileid="2" duration="320" />
   <frame tileid="3" duration="320" />
   <frame tileid="4" duration="320" />
   <frame tileid="5" duration="320" />
   <frame tileid="6" duration="320" />
   <frame tileid="7" duration="320" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="320" />
   <frame tileid="9" duration="320" />
   <frame tileid="10" duration="320" />
   <frame tileid="11" duration="320" />
   <frame tileid="12" duration="320" />
   <frame tileid="13" duration="320" />
   <frame tileid="14" duration="320" />
   <frame tileid="15" duration="320" />
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="320" />
   <frame tileid="17" duration="320" />
   <frame tileid="18" duration="320" />
   <frame tileid="19" duration="320" />
   <frame tileid="20" duration="320" />
   <frame tileid="21" duration="320" />
   <frame tileid="22" duration="320" />
   <frame tileid="23" duration="320" />
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="320" />
   <frame tileid="25" duration="320" />
   <frame tileid="26" duration="320" />
   <frame tileid="27" duration="320" />
   <frame tileid="28" duration="320" />
   <frame tileid="29" duration="320" />
   <frame tileid="30" duration="320" />
   <frame tileid="31" duration="320" />
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="320" />
   <frame tileid="33" duration="320" />
   <frame tileid="34" duration="320" />
   <frame tileid="35" duration="320" />
   <frame tileid="36" duration="320" />
   <frame tileid="37" duration="320" />
   <frame tileid="38" duration="320" />
   <frame tileid="39" duration="320" />
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="320" />
   <frame tileid="41" duration="320" />
   <frame tileid="42" duration="320" />
   <frame tileid="43" duration="320" />
   <frame tileid="44" duration="320" />
   <frame tileid="45" duration="320" />
   <frame tileid="46" duration="320" />
   <frame tileid="47" duration="320" />
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="320" />
   <frame tileid="49" duration="320" />
   <frame tileid="50" duration="320" />
   <frame tileid="51" duration="320" />
   <frame tileid="52" duration="320" />
   <frame tileid="53" duration="320" />
   <frame tileid="54" duration="320" />
   <frame tileid="55" duration="320" />
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="320" />
   <frame tileid="57" duration="320" />
   <frame tileid="58" duration="320" />
   <frame tileid="59" duration="320" />
   <frame tileid="60" duration="320" />
   <frame tileid="61" duration="320" />
   <frame tileid="62" duration="320" />
   <frame tileid="63" duration="320" />
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="320" />
   <frame tileid="65" duration="320" />
   <frame tileid="66" duration="320" />
   <frame tileid="67" duration="320" />
   <frame tileid="68" duration="320" />
   <frame tileid="69" duration="320" />
   <frame tileid="70" duration="320" />
   <frame tileid="71" duration="320" />
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="320" />
   <frame tileid="73" duration="320" />
   <frame tileid="74" duration="320" />
   <frame tileid="75" duration="320" />
   <frame tileid="76" duration="320" />
   <frame tileid="77" duration="320" />
   <frame tileid="78" duration="320" />
   <frame tileid="79" duration="320" />
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="320" />
   <frame tileid="81" duration="320" />
   <frame tileid="82" duration="320" />
   <frame tileid="83" duration="320" />
   <frame tileid="84" duration="320" />
   <frame tileid="85" duration="320" />
   <frame tileid="86" duration="320" />
   <frame tileid="87" duration="320" />
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="320" />
   <frame tileid="89" duration="320" />
   <frame tileid="90" duration="320" />
   <frame tileid="91" duration="320" />
   <frame tileid="92" duration="320" />
   <frame tileid="93" duration="320" />
   <frame tileid="94" duration="320" />
   <frame tileid="95" duration="320" />
  </animation>
 </tile>
 <tile id="96">
  <animation>
   <frame tileid="96" duration="320" />
   <frame tileid="97" duration="320" />
   <frame tileid="98" duration="320" />
   <frame tileid="99" duration="320" />
   <frame tileid="100" duration="320" />
   <frame tileid="101" duration="320" />
   <frame tileid="102" duration="320" />
   <frame tileid="103" duration="320" />
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="104" duration="320" />
   <frame tileid="105" duration="320" />
   <frame tileid="106" duration="320" />
   <frame tileid="107" duration="320" />
   <frame tileid="108" duration="320" />
   <frame tileid="109" duration="320" />
   <frame tileid="110" duration="320" />
   <frame tileid="111" duration="320" />
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="320" />
   <frame tileid="113" duration="320" />
   <frame tileid="114" duration="320" />
   <frame tileid="115" duration="320" />
   <frame tileid="116" duration="320" />
   <frame tileid="117" duration="320" />
   <frame tileid="118" duration="320" />
   <frame tileid="119" duration="320" />
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="320" />
   <frame tileid="121" duration="320" />
   <frame tileid="122" duration="320" />
   <frame tileid="123" duration="320" />
   <frame tileid="124" duration="320" />
   <frame tileid="125" duration="320" />
   <frame tileid="126" duration="320" />
   <frame tileid="127" duration="320" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="sea floor" type="corner" tile="-1">
   <wangcolor name="deep water" color="#1c7cbc" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="feet" />
    </properties>
   </wangcolor>
   <wangcolor name="still water" color="#28b8d4" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="feet" />
    </properties>
   </wangcolor>
   <wangcolor name="damp sand" color="#dc9c7c" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="nothing" />
    </properties>
   </wangcolor>
   <wangcolor name="sand" color="#f4cc94" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="nothing" />
    </properties>
   </wangcolor>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="64" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="72" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="80" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="88" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="96" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="104" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="112" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="120" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="128" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="129" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="130" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="131" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="132" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="133" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="134" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="135" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="136" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="137" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="138" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="139" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="140" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="141" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="142" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="143" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="144" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="145" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="146" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="147" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="148" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="149" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="150" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="151" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="152" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="153" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="154" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="155" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="156" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="157" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="158" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="159" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="160" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="161" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="162" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="163" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="164" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="165" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="166" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="167" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="168" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="169" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="170" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="171" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="172" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="173" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="174" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="175" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="176" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="177" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="178" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="179" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="180" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="181" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="182" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="183" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="184" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="185" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="186" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="187" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="188" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="189" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="190" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="191" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="192" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="193" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="194" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="195" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="196" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="197" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="198" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="199" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="200" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="201" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="202" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="203" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="204" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="205" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="206" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="207" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="208" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="209" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="210" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="211" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="212" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="213" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="214" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="215" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="216" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="217" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="218" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="219" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="220" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="221" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="222" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="223" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="224" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="225" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="226" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="227" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="228" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="229" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="230" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="231" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="232" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="233" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="234" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="235" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="236" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="237" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="238" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="239" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="240" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="241" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="242" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="243" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="244" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="245" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="246" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="247" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="248" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="249" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="250" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="251" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="252" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="253" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="254" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="255" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="256" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="257" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="258" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="259" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="260" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="261" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="262" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="263" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="264" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="265" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="266" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="267" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="268" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="269" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="270" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="271" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="272" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="273" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="274" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="275" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="276" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="277" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="278" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="279" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="280" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="281" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="282" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="283" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="284" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="285" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="286" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="287" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="288" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="289" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="290" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="291" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="292" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="293" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="294" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="295" wangid="0,4,0,4,0,3,0,4" />
  </wangset>
  <wangset name="ripples" type="corner" tile="-1">
   <wangcolor name="ripples" color="#fcdca8" tile="-1" probability="1" />
   <wangtile tileid="296" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="297" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="298" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="299" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="300" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="301" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="302" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="303" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="304" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="305" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="306" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="307" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="308" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="309" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="310" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="311" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="312" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="313" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="314" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="315" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="316" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="317" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="318" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="319" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="320" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="321" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="322" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="323" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="324" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="325" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="326" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="327" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="328" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="329" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="330" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="331" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="332" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="333" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="334" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="335" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="336" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="337" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="338" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="339" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="340" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="341" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="342" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="343" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="344" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="345" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="346" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="347" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="salt" type="corner" tile="-1">
   <wangcolor name="salt" color="#f8eae0" tile="-1" probability="1" />
   <wangtile tileid="348" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="349" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="350" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="351" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="352" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="353" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="354" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="355" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="356" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="357" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="358" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="359" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="360" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="361" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="362" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="363" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="364" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="365" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="366" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="367" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="368" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="369" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="370" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="371" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="372" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="373" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="374" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="375" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="376" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="377" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="378" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="379" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="380" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="381" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="382" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="383" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="384" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="385" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="386" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="387" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="388" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="389" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="390" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="391" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="392" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="393" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="394" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="395" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="396" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="397" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="398" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="399" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="sea grass" type="corner" tile="-1">
   <wangcolor name="sea grass" color="#38ac80" tile="-1" probability="1" />
   <wangtile tileid="400" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="401" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="402" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="403" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="404" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="405" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="406" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="407" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="408" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="409" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="410" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="411" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="412" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="413" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="414" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="415" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="416" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="417" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="418" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="419" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="420" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="421" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="422" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="423" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="424" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="425" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="426" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="427" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="428" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="429" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="430" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="431" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="432" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="433" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="434" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="435" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="436" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="437" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="438" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="439" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="440" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="441" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="442" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="443" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="444" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="445" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="446" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="447" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="448" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="449" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="shell grit" type="corner" tile="-1">
   <wangcolor name="shell grit" color="#f8dcac" tile="-1" probability="1" />
   <wangtile tileid="450" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="451" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="452" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="453" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="454" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="455" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="456" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="457" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="458" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="459" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="460" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="461" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="462" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="463" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="464" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="465" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="466" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="467" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="468" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="469" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="470" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="471" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="472" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="473" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="474" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="475" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="476" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="477" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="478" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="479" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="480" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="481" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="482" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="483" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="484" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="485" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="486" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="487" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="488" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="489" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="490" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="491" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="492" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="493" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="494" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="495" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="paving" type="corner" tile="-1">
   <wangcolor name="paving" color="#fce8bc" tile="-1" probability="1" />
   <wangtile tileid="496" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="497" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="498" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="499" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="500" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="501" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="502" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="503" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="504" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="505" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="506" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="507" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="508" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="509" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="510" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="511" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="512" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="513" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="514" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="515" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="516" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="517" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="518" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="519" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="520" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="521" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="522" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="523" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="524" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="525" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="526" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="527" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="528" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="529" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="530" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="531" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="532" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="533" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="puddle" type="corner" tile="-1">
   <wangcolor name="puddle" color="#84d8ec" tile="-1" probability="1" />
   <wangtile tileid="534" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="535" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="536" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="537" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="538" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="539" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="540" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="541" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="542" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="543" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="544" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="545" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="546" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="547" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="548" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="549" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="550" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="551" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="552" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="553" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="554" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="555" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="556" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="557" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="558" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="559" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="560" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="561" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="562" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="563" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="564" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="565" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="566" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="567" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="568" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="569" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="570" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="571" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="572" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="573" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="574" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="575" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="576" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="reef rock" type="corner" tile="-1">
   <wangcolor name="reef rock" color="#845cac" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="shots" />
    </properties>
   </wangcolor>
   <wangcolor name="coral bed" color="#50388c" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="shots" />
    </properties>
   </wangcolor>
   <wangtile tileid="577" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="578" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="579" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="580" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="581" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="582" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="583" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="584" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="585" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="586" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="587" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="588" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="589" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="590" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="591" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="592" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="593" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="594" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="595" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="596" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="597" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="598" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="599" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="600" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="601" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="602" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="603" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="604" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="605" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="606" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="607" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="608" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="609" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="610" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="611" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="612" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="613" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="614" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="615" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="616" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="617" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="618" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="619" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="620" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="621" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="622" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="623" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="624" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="625" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="626" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="627" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="628" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="629" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="630" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="631" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="632" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="633" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="634" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="635" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="636" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="637" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="638" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="639" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="640" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="641" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="642" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="643" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="644" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="645" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="646" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="647" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="648" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="649" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="650" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="651" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="652" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="653" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="654" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="655" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="656" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="657" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="658" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="659" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="660" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="661" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="662" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="663" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="664" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="665" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="666" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="667" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="668" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="669" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="670" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="671" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="672" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="673" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="674" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="675" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="676" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="677" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="678" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="679" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="680" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="681" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="682" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="683" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="684" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="685" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="686" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="687" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="688" wangid="0,2,0,2,0,1,0,2" />
  </wangset>
 </wangsets>
</tileset>
