<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fort_ground" tilewidth="64" tileheight="32" tilecount="2368" columns="32">
 <grid orientation="isometric" width="64" height="32" />
 <image source="fort_ground.png" width="2048" height="2368" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="240" />
   <frame tileid="1" duration="240" />
   <frame tileid="2" duration="240" />
   <frame tileid="3" duration="240" />
   <frame tileid="4" duration="240" />
   <frame tileid="5" duration="240" />
   <frame tileid="6" duration="240" />
   <frame tileid="7" duration="240" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="240" />
   <frame tileid="9" duration="240" />
   <frame tileid="10" duration="240" />
   <frame tileid="11" duration="240" />
   <frame tileid="12" duration="240" />
   <frame tileid="13" duration="240" />
   <frame tileid="14" duration="240" />
   <frame tileid="15" duration="240" />
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="240" />
   <frame tileid="17" duration="240" />
   <frame tileid="18" duration="240" />
   <frame tileid="19" duration="240" />
   <frame tileid="20" duration="240" />
   <frame tileid="21" duration="240" />
   <frame tileid="22" duration="240" />
   <frame tileid="23" duration="240" />
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="240" />
   <frame tileid="25" duration="240" />
   <frame tileid="26" duration="240" />
   <frame tileid="27" duration="240" />
   <frame tileid="28" duration="240" />
   <frame tileid="29" duration="240" />
   <frame tileid="30" duration="240" />
   <frame tileid="31" duration="240" />
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="240" />
   <frame tileid="33" duration="240" />
   <frame tileid="34" duration="240" />
   <frame tileid="35" duration="240" />
   <frame tileid="36" duration="240" />
   <frame tileid="37" duration="240" />
   <frame tileid="38" duration="240" />
   <frame tileid="39" duration="240" />
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="240" />
   <frame tileid="41" duration="240" />
   <frame tileid="42" duration="240" />
   <frame tileid="43" duration="240" />
   <frame tileid="44" duration="240" />
   <frame tileid="45" duration="240" />
   <frame tileid="46" duration="240" />
   <frame tileid="47" duration="240" />
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="240" />
   <frame tileid="49" duration="240" />
   <frame tileid="50" duration="240" />
   <frame tileid="51" duration="240" />
   <frame tileid="52" duration="240" />
   <frame tileid="53" duration="240" />
   <frame tileid="54" duration="240" />
   <frame tileid="55" duration="240" />
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="240" />
   <frame tileid="57" duration="240" />
   <frame tileid="58" duration="240" />
   <frame tileid="59" duration="240" />
   <frame tileid="60" duration="240" />
   <frame tileid="61" duration="240" />
   <frame tileid="62" duration="240" />
   <frame tileid="63" duration="240" />
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="240" />
   <frame tileid="65" duration="240" />
   <frame tileid="66" duration="240" />
   <frame tileid="67" duration="240" />
   <frame tileid="68" duration="240" />
   <frame tileid="69" duration="240" />
   <frame tileid="70" duration="240" />
   <frame tileid="71" duration="240" />
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="240" />
   <frame tileid="73" duration="240" />
   <frame tileid="74" duration="240" />
   <frame tileid="75" duration="240" />
   <frame tileid="76" duration="240" />
   <frame tileid="77" duration="240" />
   <frame tileid="78" duration="240" />
   <frame tileid="79" duration="240" />
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="240" />
   <frame tileid="81" duration="240" />
   <frame tileid="82" duration="240" />
   <frame tileid="83" duration="240" />
   <frame tileid="84" duration="240" />
   <frame tileid="85" duration="240" />
   <frame tileid="86" duration="240" />
   <frame tileid="87" duration="240" />
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="240" />
   <frame tileid="89" duration="240" />
   <frame tileid="90" duration="240" />
   <frame tileid="91" duration="240" />
   <frame tileid="92" duration="240" />
   <frame tileid="93" duration="240" />
   <frame tileid="94" duration="240" />
   <frame tileid="95" duration="240" />
  </animation>
 </tile>
 <tile id="96">
  <animation>
   <frame tileid="96" duration="240" />
   <frame tileid="97" duration="240" />
   <frame tileid="98" duration="240" />
   <frame tileid="99" duration="240" />
   <frame tileid="100" duration="240" />
   <frame tileid="101" duration="240" />
   <frame tileid="102" duration="240" />
   <frame tileid="103" duration="240" />
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="104" duration="240" />
   <frame tileid="105" duration="240" />
   <frame tileid="106" duration="240" />
   <frame tileid="107" duration="240" />
   <frame tileid="108" duration="240" />
   <frame tileid="109" duration="240" />
   <frame tileid="110" duration="240" />
   <frame tileid="111" duration="240" />
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="240" />
   <frame tileid="113" duration="240" />
   <frame tileid="114" duration="240" />
   <frame tileid="115" duration="240" />
   <frame tileid="116" duration="240" />
   <frame tileid="117" duration="240" />
   <frame tileid="118" duration="240" />
   <frame tileid="119" duration="240" />
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="240" />
   <frame tileid="121" duration="240" />
   <frame tileid="122" duration="240" />
   <frame tileid="123" duration="240" />
   <frame tileid="124" duration="240" />
   <frame tileid="125" duration="240" />
   <frame tileid="126" duration="240" />
   <frame tileid="127" duration="240" />
  </animation>
 </tile>
 <tile id="128">
  <animation>
   <frame tileid="128" duration="240" />
   <frame tileid="129" duration="240" />
   <frame tileid="130" duration="240" />
   <frame tileid="131" duration="240" />
   <frame tileid="132" duration="240" />
   <frame tileid="133" duration="240" />
   <frame tileid="134" duration="240" />
   <frame tileid="135" duration="240" />
  </animation>
 </tile>
 <tile id="136">
  <animation>
   <frame tileid="136" duration="240" />
   <frame tileid="137" duration="240" />
   <frame tileid="138" duration="240" />
   <frame tileid="139" duration="240" />
   <frame tileid="140" duration="240" />
   <frame tileid="141" duration="240" />
   <frame tileid="142" duration="240" />
   <frame tileid="143" duration="240" />
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="240" />
   <frame tileid="145" duration="240" />
   <frame tileid="146" duration="240" />
   <frame tileid="147" duration="240" />
   <frame tileid="148" duration="240" />
   <frame tileid="149" duration="240" />
   <frame tileid="150" duration="240" />
   <frame tileid="151" duration="240" />
  </animation>
 </tile>
 <tile id="152">
  <animation>
   <frame tileid="152" duration="240" />
   <frame tileid="153" duration="240" />
   <frame tileid="154" duration="240" />
   <frame tileid="155" duration="240" />
   <frame tileid="156" duration="240" />
   <frame tileid="157" duration="240" />
   <frame tileid="158" duration="240" />
   <frame tileid="159" duration="240" />
  </animation>
 </tile>
 <tile id="160">
  <animation>
   <frame tileid="160" duration="240" />
   <frame tileid="161" duration="240" />
   <frame tileid="162" duration="240" />
   <frame tileid="163" duration="240" />
   <frame tileid="164" duration="240" />
   <frame tileid="165" duration="240" />
   <frame tileid="166" duration="240" />
   <frame tileid="167" duration="240" />
  </animation>
 </tile>
 <tile id="168">
  <animation>
   <frame tileid="168" duration="240" />
   <frame tileid="169" duration="240" />
   <frame tileid="170" duration="240" />
   <frame tileid="171" duration="240" />
   <frame tileid="172" duration="240" />
   <frame tileid="173" duration="240" />
   <frame tileid="174" duration="240" />
   <frame tileid="175" duration="240" />
  </animation>
 </tile>
 <tile id="176">
  <animation>
   <frame tileid="176" duration="240" />
   <frame tileid="177" duration="240" />
   <frame tileid="178" duration="240" />
   <frame tileid="179" duration="240" />
   <frame tileid="180" duration="240" />
   <frame tileid="181" duration="240" />
   <frame tileid="182" duration="240" />
   <frame tileid="183" duration="240" />
  </animation>
 </tile>
 <tile id="184">
  <animation>
   <frame tileid="184" duration="240" />
   <frame tileid="185" duration="240" />
   <frame tileid="186" duration="240" />
   <frame tileid="187" duration="240" />
   <frame tileid="188" duration="240" />
   <frame tileid="189" duration="240" />
   <frame tileid="190" duration="240" />
   <frame tileid="191" duration="240" />
  </animation>
 </tile>
 <tile id="192">
  <animation>
   <frame tileid="192" duration="240" />
   <frame tileid="193" duration="240" />
   <frame tileid="194" duration="240" />
   <frame tileid="195" duration="240" />
   <frame tileid="196" duration="240" />
   <frame tileid="197" duration="240" />
   <frame tileid="198" duration="240" />
   <frame tileid="199" duration="240" />
  </animation>
 </tile>
 <tile id="200">
  <animation>
   <frame tileid="200" duration="240" />
   <frame tileid="201" duration="240" />
   <frame tileid="202" duration="240" />
   <frame tileid="203" duration="240" />
   <frame tileid="204" duration="240" />
   <frame tileid="205" duration="240" />
   <frame tileid="206" duration="240" />
   <frame tileid="207" duration="240" />
  </animation>
 </tile>
 <tile id="208">
  <animation>
   <frame tileid="208" duration="240" />
   <frame tileid="209" duration="240" />
   <frame tileid="210" duration="240" />
   <frame tileid="211" duration="240" />
   <frame tileid="212" duration="240" />
   <frame tileid="213" duration="240" />
   <frame tileid="214" duration="240" />
   <frame tileid="215" duration="240" />
  </animation>
 </tile>
 <tile id="216">
  <animation>
   <frame tileid="216" duration="240" />
   <frame tileid="217" duration="240" />
   <frame tileid="218" duration="240" />
   <frame tileid="219" duration="240" />
   <frame tileid="220" duration="240" />
   <frame tileid="221" duration="240" />
   <frame tileid="222" duration="240" />
   <frame tileid="223" duration="240" />
  </animation>
 </tile>
 <tile id="224">
  <animation>
   <frame tileid="224" duration="240" />
   <frame tileid="225" duration="240" />
   <frame tileid="226" duration="240" />
   <frame tileid="227" duration="240" />
   <frame tileid="228" duration="240" />
   <frame tileid="229" duration="240" />
   <frame tileid="230" duration="240" />
   <frame tileid="231" duration="240" />
  </animation>
 </tile>
 <tile id="232">
  <animation>
   <frame tileid="232" duration="240" />
   <frame tileid="233" duration="240" />
   <frame tileid="234" duration="240" />
   <frame tileid="235" duration="240" />
   <frame tileid="236" duration="240" />
   <frame tileid="237" duration="240" />
   <frame tileid="238" duration="240" />
   <frame tileid="239" duration="240" />
  </animation>
 </tile>
 <tile id="240">
  <animation>
   <frame tileid="240" duration="240" />
   <frame tileid="241" duration="240" />
   <frame tileid="242" duration="240" />
   <frame tileid="243" duration="240" />
   <frame tileid="244" duration="240" />
   <frame tileid="245" duration="240" />
   <frame tileid="246" duration="240" />
   <frame tileid="247" duration="240" />
  </animation>
 </tile>
 <tile id="248">
  <animation>
   <frame tileid="248" duration="240" />
   <frame tileid="249" duration="240" />
   <frame tileid="250" duration="240" />
   <frame tileid="251" duration="240" />
   <frame tileid="252" duration="240" />
   <frame tileid="253" duration="240" />
   <frame tileid="254" duration="240" />
   <frame tileid="255" duration="240" />
  </animation>
 </tile>
 <tile id="256">
  <animation>
   <frame tileid="256" duration="240" />
   <frame tileid="257" duration="240" />
   <frame tileid="258" duration="240" />
   <frame tileid="259" duration="240" />
   <frame tileid="260" duration="240" />
   <frame tileid="261" duration="240" />
   <frame tileid="262" duration="240" />
   <frame tileid="263" duration="240" />
  </animation>
 </tile>
 <tile id="264">
  <animation>
   <frame tileid="264" duration="240" />
   <frame tileid="265" duration="240" />
   <frame tileid="266" duration="240" />
   <frame tileid="267" duration="240" />
   <frame tileid="268" duration="240" />
   <frame tileid="269" duration="240" />
   <frame tileid="270" duration="240" />
   <frame tileid="271" duration="240" />
  </animation>
 </tile>
 <tile id="272">
  <animation>
   <frame tileid="272" duration="240" />
   <frame tileid="273" duration="240" />
   <frame tileid="274" duration="240" />
   <frame tileid="275" duration="240" />
   <frame tileid="276" duration="240" />
   <frame tileid="277" duration="240" />
   <frame tileid="278" duration="240" />
   <frame tileid="279" duration="240" />
  </animation>
 </tile>
 <tile id="280">
  <animation>
   <frame tileid="280" duration="240" />
   <frame tileid="281" duration="240" />
   <frame tileid="282" duration="240" />
   <frame tileid="283" duration="240" />
   <frame tileid="284" duration="240" />
   <frame tileid="285" duration="240" />
   <frame tileid="286" duration="240" />
   <frame tileid="287" duration="240" />
  </animation>
 </tile>
 <tile id="288">
  <animation>
   <frame tileid="288" duration="240" />
   <frame tileid="289" duration="240" />
   <frame tileid="290" duration="240" />
   <frame tileid="291" duration="240" />
   <frame tileid="292" duration="240" />
   <frame tileid="293" duration="240" />
   <frame tileid="294" duration="240" />
   <frame tileid="295" duration="240" />
  </animation>
 </tile>
 <tile id="296">
  <animation>
   <frame tileid="296" duration="240" />
   <frame tileid="297" duration="240" />
   <frame tileid="298" duration="240" />
   <frame tileid="299" duration="240" />
   <frame tileid="300" duration="240" />
   <frame tileid="301" duration="240" />
   <frame tileid="302" duration="240" />
   <frame tileid="303" duration="240" />
  </animation>
 </tile>
 <tile id="304">
  <animation>
   <frame tileid="304" duration="240" />
   <frame tileid="305" duration="240" />
   <frame tileid="306" duration="240" />
   <frame tileid="307" duration="240" />
   <frame tileid="308" duration="240" />
   <frame tileid="309" duration="240" />
   <frame tileid="310" duration="240" />
   <frame tileid="311" duration="240" />
  </animation>
 </tile>
 <tile id="312">
  <animation>
   <frame tileid="312" duration="240" />
   <frame tileid="313" duration="240" />
   <frame tileid="314" duration="240" />
   <frame tileid="315" duration="240" />
   <frame tileid="316" duration="240" />
   <frame tileid="317" duration="240" />
   <frame tileid="318" duration="240" />
   <frame tileid="319" duration="240" />
  </animation>
 </tile>
 <tile id="320">
  <animation>
   <frame tileid="320" duration="240" />
   <frame tileid="321" duration="240" />
   <frame tileid="322" duration="240" />
   <frame tileid="323" duration="240" />
   <frame tileid="324" duration="240" />
   <frame tileid="325" duration="240" />
   <frame tileid="326" duration="240" />
   <frame tileid="327" duration="240" />
  </animation>
 </tile>
 <tile id="328">
  <animation>
   <frame tileid="328" duration="240" />
   <frame tileid="329" duration="240" />
   <frame tileid="330" duration="240" />
   <frame tileid="331" duration="240" />
   <frame tileid="332" duration="240" />
   <frame tileid="333" duration="240" />
   <frame tileid="334" duration="240" />
   <frame tileid="335" duration="240" />
  </animation>
 </tile>
 <tile id="336">
  <animation>
   <frame tileid="336" duration="240" />
   <frame tileid="337" duration="240" />
   <frame tileid="338" duration="240" />
   <frame tileid="339" duration="240" />
   <frame tileid="340" duration="240" />
   <frame tileid="341" duration="240" />
   <frame tileid="342" duration="240" />
   <frame tileid="343" duration="240" />
  </animation>
 </tile>
 <tile id="344">
  <animation>
   <frame tileid="344" duration="240" />
   <frame tileid="345" duration="240" />
   <frame tileid="346" duration="240" />
   <frame tileid="347" duration="240" />
   <frame tileid="348" duration="240" />
   <frame tileid="349" duration="240" />
   <frame tileid="350" duration="240" />
   <frame tileid="351" duration="240" />
  </animation>
 </tile>
 <tile id="352">
  <animation>
   <frame tileid="352" duration="240" />
   <frame tileid="353" duration="240" />
   <frame tileid="354" duration="240" />
   <frame tileid="355" duration="240" />
   <frame tileid="356" duration="240" />
   <frame tileid="357" duration="240" />
   <frame tileid="358" duration="240" />
   <frame tileid="359" duration="240" />
  </animation>
 </tile>
 <tile id="360">
  <animation>
   <frame tileid="360" duration="240" />
   <frame tileid="361" duration="240" />
   <frame tileid="362" duration="240" />
   <frame tileid="363" duration="240" />
   <frame tileid="364" duration="240" />
   <frame tileid="365" duration="240" />
   <frame tileid="366" duration="240" />
   <frame tileid="367" duration="240" />
  </animation>
 </tile>
 <tile id="368">
  <animation>
   <frame tileid="368" duration="240" />
   <frame tileid="369" duration="240" />
   <frame tileid="370" duration="240" />
   <frame tileid="371" duration="240" />
   <frame tileid="372" duration="240" />
   <frame tileid="373" duration="240" />
   <frame tileid="374" duration="240" />
   <frame tileid="375" duration="240" />
  </animation>
 </tile>
 <tile id="376">
  <animation>
   <frame tileid="376" duration="240" />
   <frame tileid="377" duration="240" />
   <frame tileid="378" duration="240" />
   <frame tileid="379" duration="240" />
   <frame tileid="380" duration="240" />
   <frame tileid="381" duration="240" />
   <frame tileid="382" duration="240" />
   <frame tileid="383" duration="240" />
  </animation>
 </tile>
 <tile id="384">
  <animation>
   <frame tileid="384" duration="240" />
   <frame tileid="385" duration="240" />
   <frame tileid="386" duration="240" />
   <frame tileid="387" duration="240" />
   <frame tileid="388" duration="240" />
   <frame tileid="389" duration="240" />
   <frame tileid="390" duration="240" />
   <frame tileid="391" duration="240" />
  </animation>
 </tile>
 <tile id="392">
  <animation>
   <frame tileid="392" duration="240" />
   <frame tileid="393" duration="240" />
   <frame tileid="394" duration="240" />
   <frame tileid="395" duration="240" />
   <frame tileid="396" duration="240" />
   <frame tileid="397" duration="240" />
   <frame tileid="398" duration="240" />
   <frame tileid="399" duration="240" />
  </animation>
 </tile>
 <tile id="400">
  <animation>
   <frame tileid="400" duration="240" />
   <frame tileid="401" duration="240" />
   <frame tileid="402" duration="240" />
   <frame tileid="403" duration="240" />
   <frame tileid="404" duration="240" />
   <frame tileid="405" duration="240" />
   <frame tileid="406" duration="240" />
   <frame tileid="407" duration="240" />
  </animation>
 </tile>
 <tile id="408">
  <animation>
   <frame tileid="408" duration="240" />
   <frame tileid="409" duration="240" />
   <frame tileid="410" duration="240" />
   <frame tileid="411" duration="240" />
   <frame tileid="412" duration="240" />
   <frame tileid="413" duration="240" />
   <frame tileid="414" duration="240" />
   <frame tileid="415" duration="240" />
  </animation>
 </tile>
 <tile id="416">
  <animation>
   <frame tileid="416" duration="240" />
   <frame tileid="417" duration="240" />
   <frame tileid="418" duration="240" />
   <frame tileid="419" duration="240" />
   <frame tileid="420" duration="240" />
   <frame tileid="421" duration="240" />
   <frame tileid="422" duration="240" />
   <frame tileid="423" duration="240" />
  </animation>
 </tile>
 <tile id="424">
  <animation>
   <frame tileid="424" duration="240" />
   <frame tileid="425" duration="240" />
   <frame tileid="426" duration="240" />
   <frame tileid="427" duration="240" />
   <frame tileid="428" duration="240" />
   <frame tileid="429" duration="240" />
   <frame tileid="430" duration="240" />
   <frame tileid="431" duration="240" />
  </animation>
 </tile>
 <tile id="432">
  <animation>
   <frame tileid="432" duration="240" />
   <frame tileid="433" duration="240" />
   <frame tileid="434" duration="240" />
   <frame tileid="435" duration="240" />
   <frame tileid="436" duration="240" />
   <frame tileid="437" duration="240" />
   <frame tileid="438" duration="240" />
   <frame tileid="439" duration="240" />
  </animation>
 </tile>
 <tile id="440">
  <animation>
   <frame tileid="440" duration="240" />
   <frame tileid="441" duration="240" />
   <frame tileid="442" duration="240" />
   <frame tileid="443" duration="240" />
   <frame tileid="444" duration="240" />
   <frame tileid="445" duration="240" />
   <frame tileid="446" duration="240" />
   <frame tileid="447" duration="240" />
  </animation>
 </tile>
 <tile id="448">
  <animation>
   <frame tileid="448" duration="240" />
   <frame tileid="449" duration="240" />
   <frame tileid="450" duration="240" />
   <frame tileid="451" duration="240" />
   <frame tileid="452" duration="240" />
   <frame tileid="453" duration="240" />
   <frame tileid="454" duration="240" />
   <frame tileid="455" duration="240" />
  </animation>
 </tile>
 <tile id="456">
  <animation>
   <frame tileid="456" duration="240" />
   <frame tileid="457" duration="240" />
   <frame tileid="458" duration="240" />
   <frame tileid="459" duration="240" />
   <frame tileid="460" duration="240" />
   <frame tileid="461" duration="240" />
   <frame tileid="462" duration="240" />
   <frame tileid="463" duration="240" />
  </animation>
 </tile>
 <tile id="464">
  <animation>
   <frame tileid="464" duration="240" />
   <frame tileid="465" duration="240" />
   <frame tileid="466" duration="240" />
   <frame tileid="467" duration="240" />
   <frame tileid="468" duration="240" />
   <frame tileid="469" duration="240" />
   <frame tileid="470" duration="240" />
   <frame tileid="471" duration="240" />
  </animation>
 </tile>
 <tile id="472">
  <animation>
   <frame tileid="472" duration="240" />
   <frame tileid="473" duration="240" />
   <frame tileid="474" duration="240" />
   <frame tileid="475" duration="240" />
   <frame tileid="476" duration="240" />
   <frame tileid="477" duration="240" />
   <frame tileid="478" duration="240" />
   <frame tileid="479" duration="240" />
  </animation>
 </tile>
 <tile id="480">
  <animation>
   <frame tileid="480" duration="240" />
   <frame tileid="481" duration="240" />
   <frame tileid="482" duration="240" />
   <frame tileid="483" duration="240" />
   <frame tileid="484" duration="240" />
   <frame tileid="485" duration="240" />
   <frame tileid="486" duration="240" />
   <frame tileid="487" duration="240" />
  </animation>
 </tile>
 <tile id="488">
  <animation>
   <frame tileid="488" duration="240" />
   <frame tileid="489" duration="240" />
   <frame tileid="490" duration="240" />
   <frame tileid="491" duration="240" />
   <frame tileid="492" duration="240" />
   <frame tileid="493" duration="240" />
   <frame tileid="494" duration="240" />
   <frame tileid="495" duration="240" />
  </animation>
 </tile>
 <tile id="496">
  <animation>
   <frame tileid="496" duration="240" />
   <frame tileid="497" duration="240" />
   <frame tileid="498" duration="240" />
   <frame tileid="499" duration="240" />
   <frame tileid="500" duration="240" />
   <frame tileid="501" duration="240" />
   <frame tileid="502" duration="240" />
   <frame tileid="503" duration="240" />
  </animation>
 </tile>
 <tile id="504">
  <animation>
   <frame tileid="504" duration="240" />
   <frame tileid="505" duration="240" />
   <frame tileid="506" duration="240" />
   <frame tileid="507" duration="240" />
   <frame tileid="508" duration="240" />
   <frame tileid="509" duration="240" />
   <frame tileid="510" duration="240" />
   <frame tileid="511" duration="240" />
  </animation>
 </tile>
 <tile id="512">
  <animation>
   <frame tileid="512" duration="240" />
   <frame tileid="513" duration="240" />
   <frame tileid="514" duration="240" />
   <frame tileid="515" duration="240" />
   <frame tileid="516" duration="240" />
   <frame tileid="517" duration="240" />
   <frame tileid="518" duration="240" />
   <frame tileid="519" duration="240" />
  </animation>
 </tile>
 <tile id="520">
  <animation>
   <frame tileid="520" duration="240" />
   <frame tileid="521" duration="240" />
   <frame tileid="522" duration="240" />
   <frame tileid="523" duration="240" />
   <frame tileid="524" duration="240" />
   <frame tileid="525" duration="240" />
   <frame tileid="526" duration="240" />
   <frame tileid="527" duration="240" />
  </animation>
 </tile>
 <tile id="528">
  <animation>
   <frame tileid="528" duration="240" />
   <frame tileid="529" duration="240" />
   <frame tileid="530" duration="240" />
   <frame tileid="531" duration="240" />
   <frame tileid="532" duration="240" />
   <frame tileid="533" duration="240" />
   <frame tileid="534" duration="240" />
   <frame tileid="535" duration="240" />
  </animation>
 </tile>
 <tile id="536">
  <animation>
   <frame tileid="536" duration="240" />
   <frame tileid="537" duration="240" />
   <frame tileid="538" duration="240" />
   <frame tileid="539" duration="240" />
   <frame tileid="540" duration="240" />
   <frame tileid="541" duration="240" />
   <frame tileid="542" duration="240" />
   <frame tileid="543" duration="240" />
  </animation>
 </tile>
 <tile id="544">
  <animation>
   <frame tileid="544" duration="240" />
   <frame tileid="545" duration="240" />
   <frame tileid="546" duration="240" />
   <frame tileid="547" duration="240" />
   <frame tileid="548" duration="240" />
   <frame tileid="549" duration="240" />
   <frame tileid="550" duration="240" />
   <frame tileid="551" duration="240" />
  </animation>
 </tile>
 <tile id="552">
  <animation>
   <frame tileid="552" duration="240" />
   <frame tileid="553" duration="240" />
   <frame tileid="554" duration="240" />
   <frame tileid="555" duration="240" />
   <frame tileid="556" duration="240" />
   <frame tileid="557" duration="240" />
   <frame tileid="558" duration="240" />
   <frame tileid="559" duration="240" />
  </animation>
 </tile>
 <tile id="560">
  <animation>
   <frame tileid="560" duration="240" />
   <frame tileid="561" duration="240" />
   <frame tileid="562" duration="240" />
   <frame tileid="563" duration="240" />
   <frame tileid="564" duration="240" />
   <frame tileid="565" duration="240" />
   <frame tileid="566" duration="240" />
   <frame tileid="567" duration="240" />
  </animation>
 </tile>
 <tile id="568">
  <animation>
   <frame tileid="568" duration="240" />
   <frame tileid="569" duration="240" />
   <frame tileid="570" duration="240" />
   <frame tileid="571" duration="240" />
   <frame tileid="572" duration="240" />
   <frame tileid="573" duration="240" />
   <frame tileid="574" duration="240" />
   <frame tileid="575" duration="240" />
  </animation>
 </tile>
 <tile id="576">
  <animation>
   <frame tileid="576" duration="240" />
   <frame tileid="577" duration="240" />
   <frame tileid="578" duration="240" />
   <frame tileid="579" duration="240" />
   <frame tileid="580" duration="240" />
   <frame tileid="581" duration="240" />
   <frame tileid="582" duration="240" />
   <frame tileid="583" duration="240" />
  </animation>
 </tile>
 <tile id="584">
  <animation>
   <frame tileid="584" duration="240" />
   <frame tileid="585" duration="240" />
   <frame tileid="586" duration="240" />
   <frame tileid="587" duration="240" />
   <frame tileid="588" duration="240" />
   <frame tileid="589" duration="240" />
   <frame tileid="590" duration="240" />
   <frame tileid="591" duration="240" />
  </animation>
 </tile>
 <tile id="592">
  <animation>
   <frame tileid="592" duration="240" />
   <frame tileid="593" duration="240" />
   <frame tileid="594" duration="240" />
   <frame tileid="595" duration="240" />
   <frame tileid="596" duration="240" />
   <frame tileid="597" duration="240" />
   <frame tileid="598" duration="240" />
   <frame tileid="599" duration="240" />
  </animation>
 </tile>
 <tile id="600">
  <animation>
   <frame tileid="600" duration="240" />
   <frame tileid="601" duration="240" />
   <frame tileid="602" duration="240" />
   <frame tileid="603" duration="240" />
   <frame tileid="604" duration="240" />
   <frame tileid="605" duration="240" />
   <frame tileid="606" duration="240" />
   <frame tileid="607" duration="240" />
  </animation>
 </tile>
 <tile id="608">
  <animation>
   <frame tileid="608" duration="240" />
   <frame tileid="609" duration="240" />
   <frame tileid="610" duration="240" />
   <frame tileid="611" duration="240" />
   <frame tileid="612" duration="240" />
   <frame tileid="613" duration="240" />
   <frame tileid="614" duration="240" />
   <frame tileid="615" duration="240" />
  </animation>
 </tile>
 <tile id="616">
  <animation>
   <frame tileid="616" duration="240" />
   <frame tileid="617" duration="240" />
   <frame tileid="618" duration="240" />
   <frame tileid="619" duration="240" />
   <frame tileid="620" duration="240" />
   <frame tileid="621" duration="240" />
   <frame tileid="622" duration="240" />
   <frame tileid="623" duration="240" />
  </animation>
 </tile>
 <tile id="624">
  <animation>
   <frame tileid="624" duration="240" />
   <frame tileid="625" duration="240" />
   <frame tileid="626" duration="240" />
   <frame tileid="627" duration="240" />
   <frame tileid="628" duration="240" />
   <frame tileid="629" duration="240" />
   <frame tileid="630" duration="240" />
   <frame tileid="631" duration="240" />
  </animation>
 </tile>
 <tile id="632">
  <animation>
   <frame tileid="632" duration="240" />
   <frame tileid="633" duration="240" />
   <frame tileid="634" duration="240" />
   <frame tileid="635" duration="240" />
   <frame tileid="636" duration="240" />
   <frame tileid="637" duration="240" />
   <frame tileid="638" duration="240" />
   <frame tileid="639" duration="240" />
  </animation>
 </tile>
 <tile id="640">
  <animation>
   <frame tileid="640" duration="240" />
   <frame tileid="641" duration="240" />
   <frame tileid="642" duration="240" />
   <frame tileid="643" duration="240" />
   <frame tileid="644" duration="240" />
   <frame tileid="645" duration="240" />
   <frame tileid="646" duration="240" />
   <frame tileid="647" duration="240" />
  </animation>
 </tile>
 <tile id="648">
  <animation>
   <frame tileid="648" duration="240" />
   <frame tileid="649" duration="240" />
   <frame tileid="650" duration="240" />
   <frame tileid="651" duration="240" />
   <frame tileid="652" duration="240" />
   <frame tileid="653" duration="240" />
   <frame tileid="654" duration="240" />
   <frame tileid="655" duration="240" />
  </animation>
 </tile>
 <tile id="656">
  <animation>
   <frame tileid="656" duration="240" />
   <frame tileid="657" duration="240" />
   <frame tileid="658" duration="240" />
   <frame tileid="659" duration="240" />
   <frame tileid="660" duration="240" />
   <frame tileid="661" duration="240" />
   <frame tileid="662" duration="240" />
   <frame tileid="663" duration="240" />
  </animation>
 </tile>
 <tile id="664">
  <animation>
   <frame tileid="664" duration="240" />
   <frame tileid="665" duration="240" />
   <frame tileid="666" duration="240" />
   <frame tileid="667" duration="240" />
   <frame tileid="668" duration="240" />
   <frame tileid="669" duration="240" />
   <frame tileid="670" duration="240" />
   <frame tileid="671" duration="240" />
  </animation>
 </tile>
 <tile id="672">
  <animation>
   <frame tileid="672" duration="240" />
   <frame tileid="673" duration="240" />
   <frame tileid="674" duration="240" />
   <frame tileid="675" duration="240" />
   <frame tileid="676" duration="240" />
   <frame tileid="677" duration="240" />
   <frame tileid="678" duration="240" />
   <frame tileid="679" duration="240" />
  </animation>
 </tile>
 <tile id="680">
  <animation>
   <frame tileid="680" duration="240" />
   <frame tileid="681" duration="240" />
   <frame tileid="682" duration="240" />
   <frame tileid="683" duration="240" />
   <frame tileid="684" duration="240" />
   <frame tileid="685" duration="240" />
   <frame tileid="686" duration="240" />
   <frame tileid="687" duration="240" />
  </animation>
 </tile>
 <tile id="688">
  <animation>
   <frame tileid="688" duration="240" />
   <frame tileid="689" duration="240" />
   <frame tileid="690" duration="240" />
   <frame tileid="691" duration="240" />
   <frame tileid="692" duration="240" />
   <frame tileid="693" duration="240" />
   <frame tileid="694" duration="240" />
   <frame tileid="695" duration="240" />
  </animation>
 </tile>
 <tile id="696">
  <animation>
   <frame tileid="696" duration="240" />
   <frame tileid="697" duration="240" />
   <frame tileid="698" duration="240" />
   <frame tileid="699" duration="240" />
   <frame tileid="700" duration="240" />
   <frame tileid="701" duration="240" />
   <frame tileid="702" duration="240" />
   <frame tileid="703" duration="240" />
  </animation>
 </tile>
 <tile id="704">
  <animation>
   <frame tileid="704" duration="240" />
   <frame tileid="705" duration="240" />
   <frame tileid="706" duration="240" />
   <frame tileid="707" duration="240" />
   <frame tileid="708" duration="240" />
   <frame tileid="709" duration="240" />
   <frame tileid="710" duration="240" />
   <frame tileid="711" duration="240" />
  </animation>
 </tile>
 <tile id="712">
  <animation>
   <frame tileid="712" duration="240" />
   <frame tileid="713" duration="240" />
   <frame tileid="714" duration="240" />
   <frame tileid="715" duration="240" />
   <frame tileid="716" duration="240" />
   <frame tileid="717" duration="240" />
   <frame tileid="718" duration="240" />
   <frame tileid="719" duration="240" />
  </animation>
 </tile>
 <tile id="720">
  <animation>
   <frame tileid="720" duration="240" />
   <frame tileid="721" duration="240" />
   <frame tileid="722" duration="240" />
   <frame tileid="723" duration="240" />
   <frame tileid="724" duration="240" />
   <frame tileid="725" duration="240" />
   <frame tileid="726" duration="240" />
   <frame tileid="727" duration="240" />
  </animation>
 </tile>
 <tile id="728">
  <animation>
   <frame tileid="728" duration="240" />
   <frame tileid="729" duration="240" />
   <frame tileid="730" duration="240" />
   <frame tileid="731" duration="240" />
   <frame tileid="732" duration="240" />
   <frame tileid="733" duration="240" />
   <frame tileid="734" duration="240" />
   <frame tileid="735" duration="240" />
  </animation>
 </tile>
 <tile id="736">
  <animation>
   <frame tileid="736" duration="240" />
   <frame tileid="737" duration="240" />
   <frame tileid="738" duration="240" />
   <frame tileid="739" duration="240" />
   <frame tileid="740" duration="240" />
   <frame tileid="741" duration="240" />
   <frame tileid="742" duration="240" />
   <frame tileid="743" duration="240" />
  </animation>
 </tile>
 <tile id="744">
  <animation>
   <frame tileid="744" duration="240" />
   <frame tileid="745" duration="240" />
   <frame tileid="746" duration="240" />
   <frame tileid="747" duration="240" />
   <frame tileid="748" duration="240" />
   <frame tileid="749" duration="240" />
   <frame tileid="750" duration="240" />
   <frame tileid="751" duration="240" />
  </animation>
 </tile>
 <tile id="752">
  <animation>
   <frame tileid="752" duration="240" />
   <frame tileid="753" duration="240" />
   <frame tileid="754" duration="240" />
   <frame tileid="755" duration="240" />
   <frame tileid="756" duration="240" />
   <frame tileid="757" duration="240" />
   <frame tileid="758" duration="240" />
   <frame tileid="759" duration="240" />
  </animation>
 </tile>
 <tile id="760">
  <animation>
   <frame tileid="760" duration="240" />
   <frame tileid="761" duration="240" />
   <frame tileid="762" duration="240" />
   <frame tileid="763" duration="240" />
   <frame tileid="764" duration="240" />
   <frame tileid="765" duration="240" />
   <frame tileid="766" duration="240" />
   <frame tileid="767" duration="240" />
  </animation>
 </tile>
 <tile id="768">
  <animation>
   <frame tileid="768" duration="240" />
   <frame tileid="769" duration="240" />
   <frame tileid="770" duration="240" />
   <frame tileid="771" duration="240" />
   <frame tileid="772" duration="240" />
   <frame tileid="773" duration="240" />
   <frame tileid="774" duration="240" />
   <frame tileid="775" duration="240" />
  </animation>
 </tile>
 <tile id="776">
  <animation>
   <frame tileid="776" duration="240" />
   <frame tileid="777" duration="240" />
   <frame tileid="778" duration="240" />
   <frame tileid="779" duration="240" />
   <frame tileid="780" duration="240" />
   <frame tileid="781" duration="240" />
   <frame tileid="782" duration="240" />
   <frame tileid="783" duration="240" />
  </animation>
 </tile>
 <tile id="784">
  <animation>
   <frame tileid="784" duration="240" />
   <frame tileid="785" duration="240" />
   <frame tileid="786" duration="240" />
   <frame tileid="787" duration="240" />
   <frame tileid="788" duration="240" />
   <frame tileid="789" duration="240" />
   <frame tileid="790" duration="240" />
   <frame tileid="791" duration="240" />
  </animation>
 </tile>
 <tile id="792">
  <animation>
   <frame tileid="792" duration="240" />
   <frame tileid="793" duration="240" />
   <frame tileid="794" duration="240" />
   <frame tileid="795" duration="240" />
   <frame tileid="796" duration="240" />
   <frame tileid="797" duration="240" />
   <frame tileid="798" duration="240" />
   <frame tileid="799" duration="240" />
  </animation>
 </tile>
 <tile id="800">
  <animation>
   <frame tileid="800" duration="240" />
   <frame tileid="801" duration="240" />
   <frame tileid="802" duration="240" />
   <frame tileid="803" duration="240" />
   <frame tileid="804" duration="240" />
   <frame tileid="805" duration="240" />
   <frame tileid="806" duration="240" />
   <frame tileid="807" duration="240" />
  </animation>
 </tile>
 <tile id="808">
  <animation>
   <frame tileid="808" duration="240" />
   <frame tileid="809" duration="240" />
   <frame tileid="810" duration="240" />
   <frame tileid="811" duration="240" />
   <frame tileid="812" duration="240" />
   <frame tileid="813" duration="240" />
   <frame tileid="814" duration="240" />
   <frame tileid="815" duration="240" />
  </animation>
 </tile>
 <tile id="816">
  <animation>
   <frame tileid="816" duration="240" />
   <frame tileid="817" duration="240" />
   <frame tileid="818" duration="240" />
   <frame tileid="819" duration="240" />
   <frame tileid="820" duration="240" />
   <frame tileid="821" duration="240" />
   <frame tileid="822" duration="240" />
   <frame tileid="823" duration="240" />
  </animation>
 </tile>
 <tile id="824">
  <animation>
   <frame tileid="824" duration="240" />
   <frame tileid="825" duration="240" />
   <frame tileid="826" duration="240" />
   <frame tileid="827" duration="240" />
   <frame tileid="828" duration="240" />
   <frame tileid="829" duration="240" />
   <frame tileid="830" duration="240" />
   <frame tileid="831" duration="240" />
  </animation>
 </tile>
 <tile id="832">
  <animation>
   <frame tileid="832" duration="240" />
   <frame tileid="833" duration="240" />
   <frame tileid="834" duration="240" />
   <frame tileid="835" duration="240" />
   <frame tileid="836" duration="240" />
   <frame tileid="837" duration="240" />
   <frame tileid="838" duration="240" />
   <frame tileid="839" duration="240" />
  </animation>
 </tile>
 <tile id="840">
  <animation>
   <frame tileid="840" duration="240" />
   <frame tileid="841" duration="240" />
   <frame tileid="842" duration="240" />
   <frame tileid="843" duration="240" />
   <frame tileid="844" duration="240" />
   <frame tileid="845" duration="240" />
   <frame tileid="846" duration="240" />
   <frame tileid="847" duration="240" />
  </animation>
 </tile>
 <tile id="848">
  <animation>
   <frame tileid="848" duration="240" />
   <frame tileid="849" duration="240" />
   <frame tileid="850" duration="240" />
   <frame tileid="851" duration="240" />
   <frame tileid="852" duration="240" />
   <frame tileid="853" duration="240" />
   <frame tileid="854" duration="240" />
   <frame tileid="855" duration="240" />
  </animation>
 </tile>
 <tile id="856">
  <animation>
   <frame tileid="856" duration="240" />
   <frame tileid="857" duration="240" />
   <frame tileid="858" duration="240" />
   <frame tileid="859" duration="240" />
   <frame tileid="860" duration="240" />
   <frame tileid="861" duration="240" />
   <frame tileid="862" duration="240" />
   <frame tileid="863" duration="240" />
  </animation>
 </tile>
 <tile id="864">
  <animation>
   <frame tileid="864" duration="240" />
   <frame tileid="865" duration="240" />
   <frame tileid="866" duration="240" />
   <frame tileid="867" duration="240" />
   <frame tileid="868" duration="240" />
   <frame tileid="869" duration="240" />
   <frame tileid="870" duration="240" />
   <frame tileid="871" duration="240" />
  </animation>
 </tile>
 <tile id="872">
  <animation>
   <frame tileid="872" duration="240" />
   <frame tileid="873" duration="240" />
   <frame tileid="874" duration="240" />
   <frame tileid="875" duration="240" />
   <frame tileid="876" duration="240" />
   <frame tileid="877" duration="240" />
   <frame tileid="878" duration="240" />
   <frame tileid="879" duration="240" />
  </animation>
 </tile>
 <tile id="880">
  <animation>
   <frame tileid="880" duration="240" />
   <frame tileid="881" duration="240" />
   <frame tileid="882" duration="240" />
   <frame tileid="883" duration="240" />
   <frame tileid="884" duration="240" />
   <frame tileid="885" duration="240" />
   <frame tileid="886" duration="240" />
   <frame tileid="887" duration="240" />
  </animation>
 </tile>
 <tile id="888">
  <animation>
   <frame tileid="888" duration="240" />
   <frame tileid="889" duration="240" />
   <frame tileid="890" duration="240" />
   <frame tileid="891" duration="240" />
   <frame tileid="892" duration="240" />
   <frame tileid="893" duration="240" />
   <frame tileid="894" duration="240" />
   <frame tileid="895" duration="240" />
  </animation>
 </tile>
 <tile id="896">
  <animation>
   <frame tileid="896" duration="240" />
   <frame tileid="897" duration="240" />
   <frame tileid="898" duration="240" />
   <frame tileid="899" duration="240" />
   <frame tileid="900" duration="240" />
   <frame tileid="901" duration="240" />
   <frame tileid="902" duration="240" />
   <frame tileid="903" duration="240" />
  </animation>
 </tile>
 <tile id="904">
  <animation>
   <frame tileid="904" duration="240" />
   <frame tileid="905" duration="240" />
   <frame tileid="906" duration="240" />
   <frame tileid="907" duration="240" />
   <frame tileid="908" duration="240" />
   <frame tileid="909" duration="240" />
   <frame tileid="910" duration="240" />
   <frame tileid="911" duration="240" />
  </animation>
 </tile>
 <tile id="912">
  <animation>
   <frame tileid="912" duration="240" />
   <frame tileid="913" duration="240" />
   <frame tileid="914" duration="240" />
   <frame tileid="915" duration="240" />
   <frame tileid="916" duration="240" />
   <frame tileid="917" duration="240" />
   <frame tileid="918" duration="240" />
   <frame tileid="919" duration="240" />
  </animation>
 </tile>
 <tile id="920">
  <animation>
   <frame tileid="920" duration="240" />
   <frame tileid="921" duration="240" />
   <frame tileid="922" duration="240" />
   <frame tileid="923" duration="240" />
   <frame tileid="924" duration="240" />
   <frame tileid="925" duration="240" />
   <frame tileid="926" duration="240" />
   <frame tileid="927" duration="240" />
  </animation>
 </tile>
 <tile id="928">
  <animation>
   <frame tileid="928" duration="240" />
   <frame tileid="929" duration="240" />
   <frame tileid="930" duration="240" />
   <frame tileid="931" duration="240" />
   <frame tileid="932" duration="240" />
   <frame tileid="933" duration="240" />
   <frame tileid="934" duration="240" />
   <frame tileid="935" duration="240" />
  </animation>
 </tile>
 <tile id="936">
  <animation>
   <frame tileid="936" duration="240" />
   <frame tileid="937" duration="240" />
   <frame tileid="938" duration="240" />
   <frame tileid="939" duration="240" />
   <frame tileid="940" duration="240" />
   <frame tileid="941" duration="240" />
   <frame tileid="942" duration="240" />
   <frame tileid="943" duration="240" />
  </animation>
 </tile>
 <tile id="944">
  <animation>
   <frame tileid="944" duration="240" />
   <frame tileid="945" duration="240" />
   <frame tileid="946" duration="240" />
   <frame tileid="947" duration="240" />
   <frame tileid="948" duration="240" />
   <frame tileid="949" duration="240" />
   <frame tileid="950" duration="240" />
   <frame tileid="951" duration="240" />
  </animation>
 </tile>
 <tile id="952">
  <animation>
   <frame tileid="952" duration="240" />
   <frame tileid="953" duration="240" />
   <frame tileid="954" duration="240" />
   <frame tileid="955" duration="240" />
   <frame tileid="956" duration="240" />
   <frame tileid="957" duration="240" />
   <frame tileid="958" duration="240" />
   <frame tileid="959" duration="240" />
  </animation>
 </tile>
 <tile id="960">
  <animation>
   <frame tileid="960" duration="240" />
   <frame tileid="961" duration="240" />
   <frame tileid="962" duration="240" />
   <frame tileid="963" duration="240" />
   <frame tileid="964" duration="240" />
   <frame tileid="965" duration="240" />
   <frame tileid="966" duration="240" />
   <frame tileid="967" duration="240" />
  </animation>
 </tile>
 <tile id="968">
  <animation>
   <frame tileid="968" duration="240" />
   <frame tileid="969" duration="240" />
   <frame tileid="970" duration="240" />
   <frame tileid="971" duration="240" />
   <frame tileid="972" duration="240" />
   <frame tileid="973" duration="240" />
   <frame tileid="974" duration="240" />
   <frame tileid="975" duration="240" />
  </animation>
 </tile>
 <tile id="976">
  <animation>
   <frame tileid="976" duration="240" />
   <frame tileid="977" duration="240" />
   <frame tileid="978" duration="240" />
   <frame tileid="979" duration="240" />
   <frame tileid="980" duration="240" />
   <frame tileid="981" duration="240" />
   <frame tileid="982" duration="240" />
   <frame tileid="983" duration="240" />
  </animation>
 </tile>
 <tile id="984">
  <animation>
   <frame tileid="984" duration="240" />
   <frame tileid="985" duration="240" />
   <frame tileid="986" duration="240" />
   <frame tileid="987" duration="240" />
   <frame tileid="988" duration="240" />
   <frame tileid="989" duration="240" />
   <frame tileid="990" duration="240" />
   <frame tileid="991" duration="240" />
  </animation>
 </tile>
 <tile id="992">
  <animation>
   <frame tileid="992" duration="240" />
   <frame tileid="993" duration="240" />
   <frame tileid="994" duration="240" />
   <frame tileid="995" duration="240" />
   <frame tileid="996" duration="240" />
   <frame tileid="997" duration="240" />
   <frame tileid="998" duration="240" />
   <frame tileid="999" duration="240" />
  </animation>
 </tile>
 <tile id="1000">
  <animation>
   <frame tileid="1000" duration="240" />
   <frame tileid="1001" duration="240" />
   <frame tileid="1002" duration="240" />
   <frame tileid="1003" duration="240" />
   <frame tileid="1004" duration="240" />
   <frame tileid="1005" duration="240" />
   <frame tileid="1006" duration="240" />
   <frame tileid="1007" duration="240" />
  </animation>
 </tile>
 <tile id="1008">
  <animation>
   <frame tileid="1008" duration="240" />
   <frame tileid="1009" duration="240" />
   <frame tileid="1010" duration="240" />
   <frame tileid="1011" duration="240" />
   <frame tileid="1012" duration="240" />
   <frame tileid="1013" duration="240" />
   <frame tileid="1014" duration="240" />
   <frame tileid="1015" duration="240" />
  </animation>
 </tile>
 <tile id="1016">
  <animation>
   <frame tileid="1016" duration="240" />
   <frame tileid="1017" duration="240" />
   <frame tileid="1018" duration="240" />
   <frame tileid="1019" duration="240" />
   <frame tileid="1020" duration="240" />
   <frame tileid="1021" duration="240" />
   <frame tileid="1022" duration="240" />
   <frame tileid="1023" duration="240" />
  </animation>
 </tile>
 <tile id="1024">
  <animation>
   <frame tileid="1024" duration="240" />
   <frame tileid="1025" duration="240" />
   <frame tileid="1026" duration="240" />
   <frame tileid="1027" duration="240" />
   <frame tileid="1028" duration="240" />
   <frame tileid="1029" duration="240" />
   <frame tileid="1030" duration="240" />
   <frame tileid="1031" duration="240" />
  </animation>
 </tile>
 <tile id="1032">
  <animation>
   <frame tileid="1032" duration="240" />
   <frame tileid="1033" duration="240" />
   <frame tileid="1034" duration="240" />
   <frame tileid="1035" duration="240" />
   <frame tileid="1036" duration="240" />
   <frame tileid="1037" duration="240" />
   <frame tileid="1038" duration="240" />
   <frame tileid="1039" duration="240" />
  </animation>
 </tile>
 <tile id="1040">
  <animation>
   <frame tileid="1040" duration="240" />
   <frame tileid="1041" duration="240" />
   <frame tileid="1042" duration="240" />
   <frame tileid="1043" duration="240" />
   <frame tileid="1044" duration="240" />
   <frame tileid="1045" duration="240" />
   <frame tileid="1046" duration="240" />
   <frame tileid="1047" duration="240" />
  </animation>
 </tile>
 <tile id="1048">
  <animation>
   <frame tileid="1048" duration="240" />
   <frame tileid="1049" duration="240" />
   <frame tileid="1050" duration="240" />
   <frame tileid="1051" duration="240" />
   <frame tileid="1052" duration="240" />
   <frame tileid="1053" duration="240" />
   <frame tileid="1054" duration="240" />
   <frame tileid="1055" duration="240" />
  </animation>
 </tile>
 <tile id="1056">
  <animation>
   <frame tileid="1056" duration="240" />
   <frame tileid="1057" duration="240" />
   <frame tileid="1058" duration="240" />
   <frame tileid="1059" duration="240" />
   <frame tileid="1060" duration="240" />
   <frame tileid="1061" duration="240" />
   <frame tileid="1062" duration="240" />
   <frame tileid="1063" duration="240" />
  </animation>
 </tile>
 <tile id="1064">
  <animation>
   <frame tileid="1064" duration="240" />
   <frame tileid="1065" duration="240" />
   <frame tileid="1066" duration="240" />
   <frame tileid="1067" duration="240" />
   <frame tileid="1068" duration="240" />
   <frame tileid="1069" duration="240" />
   <frame tileid="1070" duration="240" />
   <frame tileid="1071" duration="240" />
  </animation>
 </tile>
 <tile id="1072">
  <animation>
   <frame tileid="1072" duration="240" />
   <frame tileid="1073" duration="240" />
   <frame tileid="1074" duration="240" />
   <frame tileid="1075" duration="240" />
   <frame tileid="1076" duration="240" />
   <frame tileid="1077" duration="240" />
   <frame tileid="1078" duration="240" />
   <frame tileid="1079" duration="240" />
  </animation>
 </tile>
 <tile id="1080">
  <animation>
   <frame tileid="1080" duration="240" />
   <frame tileid="1081" duration="240" />
   <frame tileid="1082" duration="240" />
   <frame tileid="1083" duration="240" />
   <frame tileid="1084" duration="240" />
   <frame tileid="1085" duration="240" />
   <frame tileid="1086" duration="240" />
   <frame tileid="1087" duration="240" />
  </animation>
 </tile>
 <tile id="1088">
  <animation>
   <frame tileid="1088" duration="240" />
   <frame tileid="1089" duration="240" />
   <frame tileid="1090" duration="240" />
   <frame tileid="1091" duration="240" />
   <frame tileid="1092" duration="240" />
   <frame tileid="1093" duration="240" />
   <frame tileid="1094" duration="240" />
   <frame tileid="1095" duration="240" />
  </animation>
 </tile>
 <tile id="1096">
  <animation>
   <frame tileid="1096" duration="240" />
   <frame tileid="1097" duration="240" />
   <frame tileid="1098" duration="240" />
   <frame tileid="1099" duration="240" />
   <frame tileid="1100" duration="240" />
   <frame tileid="1101" duration="240" />
   <frame tileid="1102" duration="240" />
   <frame tileid="1103" duration="240" />
  </animation>
 </tile>
 <tile id="1104">
  <animation>
   <frame tileid="1104" duration="240" />
   <frame tileid="1105" duration="240" />
   <frame tileid="1106" duration="240" />
   <frame tileid="1107" duration="240" />
   <frame tileid="1108" duration="240" />
   <frame tileid="1109" duration="240" />
   <frame tileid="1110" duration="240" />
   <frame tileid="1111" duration="240" />
  </animation>
 </tile>
 <tile id="1112">
  <animation>
   <frame tileid="1112" duration="240" />
   <frame tileid="1113" duration="240" />
   <frame tileid="1114" duration="240" />
   <frame tileid="1115" duration="240" />
   <frame tileid="1116" duration="240" />
   <frame tileid="1117" duration="240" />
   <frame tileid="1118" duration="240" />
   <frame tileid="1119" duration="240" />
  </animation>
 </tile>
 <tile id="1120">
  <animation>
   <frame tileid="1120" duration="240" />
   <frame tileid="1121" duration="240" />
   <frame tileid="1122" duration="240" />
   <frame tileid="1123" duration="240" />
   <frame tileid="1124" duration="240" />
   <frame tileid="1125" duration="240" />
   <frame tileid="1126" duration="240" />
   <frame tileid="1127" duration="240" />
  </animation>
 </tile>
 <tile id="1128">
  <animation>
   <frame tileid="1128" duration="240" />
   <frame tileid="1129" duration="240" />
   <frame tileid="1130" duration="240" />
   <frame tileid="1131" duration="240" />
   <frame tileid="1132" duration="240" />
   <frame tileid="1133" duration="240" />
   <frame tileid="1134" duration="240" />
   <frame tileid="1135" duration="240" />
  </animation>
 </tile>
 <tile id="1136">
  <animation>
   <frame tileid="1136" duration="240" />
   <frame tileid="1137" duration="240" />
   <frame tileid="1138" duration="240" />
   <frame tileid="1139" duration="240" />
   <frame tileid="1140" duration="240" />
   <frame tileid="1141" duration="240" />
   <frame tileid="1142" duration="240" />
   <frame tileid="1143" duration="240" />
  </animation>
 </tile>
 <tile id="1144">
  <animation>
   <frame tileid="1144" duration="240" />
   <frame tileid="1145" duration="240" />
   <frame tileid="1146" duration="240" />
   <frame tileid="1147" duration="240" />
   <frame tileid="1148" duration="240" />
   <frame tileid="1149" duration="240" />
   <frame tileid="1150" duration="240" />
   <frame tileid="1151" duration="240" />
  </animation>
 </tile>
 <tile id="1152">
  <animation>
   <frame tileid="1152" duration="240" />
   <frame tileid="1153" duration="240" />
   <frame tileid="1154" duration="240" />
   <frame tileid="1155" duration="240" />
   <frame tileid="1156" duration="240" />
   <frame tileid="1157" duration="240" />
   <frame tileid="1158" duration="240" />
   <frame tileid="1159" duration="240" />
  </animation>
 </tile>
 <tile id="1160">
  <animation>
   <frame tileid="1160" duration="240" />
   <frame tileid="1161" duration="240" />
   <frame tileid="1162" duration="240" />
   <frame tileid="1163" duration="240" />
   <frame tileid="1164" duration="240" />
   <frame tileid="1165" duration="240" />
   <frame tileid="1166" duration="240" />
   <frame tileid="1167" duration="240" />
  </animation>
 </tile>
 <tile id="1168">
  <animation>
   <frame tileid="1168" duration="240" />
   <frame tileid="1169" duration="240" />
   <frame tileid="1170" duration="240" />
   <frame tileid="1171" duration="240" />
   <frame tileid="1172" duration="240" />
   <frame tileid="1173" duration="240" />
   <frame tileid="1174" duration="240" />
   <frame tileid="1175" duration="240" />
  </animation>
 </tile>
 <tile id="1176">
  <animation>
   <frame tileid="1176" duration="240" />
   <frame tileid="1177" duration="240" />
   <frame tileid="1178" duration="240" />
   <frame tileid="1179" duration="240" />
   <frame tileid="1180" duration="240" />
   <frame tileid="1181" duration="240" />
   <frame tileid="1182" duration="240" />
   <frame tileid="1183" duration="240" />
  </animation>
 </tile>
 <tile id="1184">
  <animation>
   <frame tileid="1184" duration="240" />
   <frame tileid="1185" duration="240" />
   <frame tileid="1186" duration="240" />
   <frame tileid="1187" duration="240" />
   <frame tileid="1188" duration="240" />
   <frame tileid="1189" duration="240" />
   <frame tileid="1190" duration="240" />
   <frame tileid="1191" duration="240" />
  </animation>
 </tile>
 <tile id="1192">
  <animation>
   <frame tileid="1192" duration="240" />
   <frame tileid="1193" duration="240" />
   <frame tileid="1194" duration="240" />
   <frame tileid="1195" duration="240" />
   <frame tileid="1196" duration="240" />
   <frame tileid="1197" duration="240" />
   <frame tileid="1198" duration="240" />
   <frame tileid="1199" duration="240" />
  </animation>
 </tile>
 <tile id="1210">
  <animation>
   <frame tileid="1210" duration="240" />
   <frame tileid="1211" duration="240" />
   <frame tileid="1212" duration="240" />
   <frame tileid="1213" duration="240" />
   <frame tileid="1214" duration="240" />
   <frame tileid="1215" duration="240" />
   <frame tileid="1216" duration="240" />
   <frame tileid="1217" duration="240" />
  </animation>
 </tile>
 <tile id="1218">
  <animation>
   <frame tileid="1218" duration="240" />
   <frame tileid="1219" duration="240" />
   <frame tileid="1220" duration="240" />
   <frame tileid="1221" duration="240" />
   <frame tileid="1222" duration="240" />
   <frame tileid="1223" duration="240" />
   <frame tileid="1224" duration="240" />
   <frame tileid="1225" duration="240" />
  </animation>
 </tile>
 <tile id="1226">
  <animation>
   <frame tileid="1226" duration="240" />
   <frame tileid="1227" duration="240" />
   <frame tileid="1228" duration="240" />
   <frame tileid="1229" duration="240" />
   <frame tileid="1230" duration="240" />
   <frame tileid="1231" duration="240" />
   <frame tileid="1232" duration="240" />
   <frame tileid="1233" duration="240" />
  </animation>
 </tile>
 <tile id="1234">
  <animation>
   <frame tileid="1234" duration="240" />
   <frame tileid="1235" duration="240" />
   <frame tileid="1236" duration="240" />
   <frame tileid="1237" duration="240" />
   <frame tileid="1238" duration="240" />
   <frame tileid="1239" duration="240" />
   <frame tileid="1240" duration="240" />
   <frame tileid="1241" duration="240" />
  </animation>
 </tile>
 <tile id="1242">
  <animation>
   <frame tileid="1242" duration="240" />
   <frame tileid="1243" duration="240" />
   <frame tileid="1244" duration="240" />
   <frame tileid="1245" duration="240" />
   <frame tileid="1246" duration="240" />
   <frame tileid="1247" duration="240" />
   <frame tileid="1248" duration="240" />
   <frame tileid="1249" duration="240" />
  </animation>
 </tile>
 <tile id="1250">
  <animation>
   <frame tileid="1250" duration="240" />
   <frame tileid="1251" duration="240" />
   <frame tileid="1252" duration="240" />
   <frame tileid="1253" duration="240" />
   <frame tileid="1254" duration="240" />
   <frame tileid="1255" duration="240" />
   <frame tileid="1256" duration="240" />
   <frame tileid="1257" duration="240" />
  </animation>
 </tile>
 <tile id="1258">
  <animation>
   <frame tileid="1258" duration="240" />
   <frame tileid="1259" duration="240" />
   <frame tileid="1260" duration="240" />
   <frame tileid="1261" duration="240" />
   <frame tileid="1262" duration="240" />
   <frame tileid="1263" duration="240" />
   <frame tileid="1264" duration="240" />
   <frame tileid="1265" duration="240" />
  </animation>
 </tile>
 <tile id="1266">
  <animation>
   <frame tileid="1266" duration="240" />
   <frame tileid="1267" duration="240" />
   <frame tileid="1268" duration="240" />
   <frame tileid="1269" duration="240" />
   <frame tileid="1270" duration="240" />
   <frame tileid="1271" duration="240" />
   <frame tileid="1272" duration="240" />
   <frame tileid="1273" duration="240" />
  </animation>
 </tile>
 <tile id="1274">
  <animation>
   <frame tileid="1274" duration="240" />
   <frame tileid="1275" duration="240" />
   <frame tileid="1276" duration="240" />
   <frame tileid="1277" duration="240" />
   <frame tileid="1278" duration="240" />
   <frame tileid="1279" duration="240" />
   <frame tileid="1280" duration="240" />
   <frame tileid="1281" duration="240" />
  </animation>
 </tile>
 <tile id="1282">
  <animation>
   <frame tileid="1282" duration="240" />
   <frame tileid="1283" duration="240" />
   <frame tileid="1284" duration="240" />
   <frame tileid="1285" duration="240" />
   <frame tileid="1286" duration="240" />
   <frame tileid="1287" duration="240" />
   <frame tileid="1288" duration="240" />
   <frame tileid="1289" duration="240" />
  </animation>
 </tile>
 <tile id="1290">
  <animation>
   <frame tileid="1290" duration="240" />
   <frame tileid="1291" duration="240" />
   <frame tileid="1292" duration="240" />
   <frame tileid="1293" duration="240" />
   <frame tileid="1294" duration="240" />
   <frame tileid="1295" duration="240" />
   <frame tileid="1296" duration="240" />
   <frame tileid="1297" duration="240" />
  </animation>
 </tile>
 <tile id="1298">
  <animation>
   <frame tileid="1298" duration="240" />
   <frame tileid="1299" duration="240" />
   <frame tileid="1300" duration="240" />
   <frame tileid="1301" duration="240" />
   <frame tileid="1302" duration="240" />
   <frame tileid="1303" duration="240" />
   <frame tileid="1304" duration="240" />
   <frame tileid="1305" duration="240" />
  </animation>
 </tile>
 <tile id="1306">
  <animation>
   <frame tileid="1306" duration="240" />
   <frame tileid="1307" duration="240" />
   <frame tileid="1308" duration="240" />
   <frame tileid="1309" duration="240" />
   <frame tileid="1310" duration="240" />
   <frame tileid="1311" duration="240" />
   <frame tileid="1312" duration="240" />
   <frame tileid="1313" duration="240" />
  </animation>
 </tile>
 <tile id="1314">
  <animation>
   <frame tileid="1314" duration="240" />
   <frame tileid="1315" duration="240" />
   <frame tileid="1316" duration="240" />
   <frame tileid="1317" duration="240" />
   <frame tileid="1318" duration="240" />
   <frame tileid="1319" duration="240" />
   <frame tileid="1320" duration="240" />
   <frame tileid="1321" duration="240" />
  </animation>
 </tile>
 <tile id="1322">
  <animation>
   <frame tileid="1322" duration="240" />
   <frame tileid="1323" duration="240" />
   <frame tileid="1324" duration="240" />
   <frame tileid="1325" duration="240" />
   <frame tileid="1326" duration="240" />
   <frame tileid="1327" duration="240" />
   <frame tileid="1328" duration="240" />
   <frame tileid="1329" duration="240" />
  </animation>
 </tile>
 <tile id="1330">
  <animation>
   <frame tileid="1330" duration="240" />
   <frame tileid="1331" duration="240" />
   <frame tileid="1332" duration="240" />
   <frame tileid="1333" duration="240" />
   <frame tileid="1334" duration="240" />
   <frame tileid="1335" duration="240" />
   <frame tileid="1336" duration="240" />
   <frame tileid="1337" duration="240" />
  </animation>
 </tile>
 <tile id="1338">
  <animation>
   <frame tileid="1338" duration="240" />
   <frame tileid="1339" duration="240" />
   <frame tileid="1340" duration="240" />
   <frame tileid="1341" duration="240" />
   <frame tileid="1342" duration="240" />
   <frame tileid="1343" duration="240" />
   <frame tileid="1344" duration="240" />
   <frame tileid="1345" duration="240" />
  </animation>
 </tile>
 <tile id="1346">
  <animation>
   <frame tileid="1346" duration="240" />
   <frame tileid="1347" duration="240" />
   <frame tileid="1348" duration="240" />
   <frame tileid="1349" duration="240" />
   <frame tileid="1350" duration="240" />
   <frame tileid="1351" duration="240" />
   <frame tileid="1352" duration="240" />
   <frame tileid="1353" duration="240" />
  </animation>
 </tile>
 <tile id="1354">
  <animation>
   <frame tileid="1354" duration="240" />
   <frame tileid="1355" duration="240" />
   <frame tileid="1356" duration="240" />
   <frame tileid="1357" duration="240" />
   <frame tileid="1358" duration="240" />
   <frame tileid="1359" duration="240" />
   <frame tileid="1360" duration="240" />
   <frame tileid="1361" duration="240" />
  </animation>
 </tile>
 <tile id="1362">
  <animation>
   <frame tileid="1362" duration="240" />
   <frame tileid="1363" duration="240" />
   <frame tileid="1364" duration="240" />
   <frame tileid="1365" duration="240" />
   <frame tileid="1366" duration="240" />
   <frame tileid="1367" duration="240" />
   <frame tileid="1368" duration="240" />
   <frame tileid="1369" duration="240" />
  </animation>
 </tile>
 <tile id="1370">
  <animation>
   <frame tileid="1370" duration="240" />
   <frame tileid="1371" duration="240" />
   <frame tileid="1372" duration="240" />
   <frame tileid="1373" duration="240" />
   <frame tileid="1374" duration="240" />
   <frame tileid="1375" duration="240" />
   <frame tileid="1376" duration="240" />
   <frame tileid="1377" duration="240" />
  </animation>
 </tile>
 <tile id="1378">
  <animation>
   <frame tileid="1378" duration="240" />
   <frame tileid="1379" duration="240" />
   <frame tileid="1380" duration="240" />
   <frame tileid="1381" duration="240" />
   <frame tileid="1382" duration="240" />
   <frame tileid="1383" duration="240" />
   <frame tileid="1384" duration="240" />
   <frame tileid="1385" duration="240" />
  </animation>
 </tile>
 <tile id="1386">
  <animation>
   <frame tileid="1386" duration="240" />
   <frame tileid="1387" duration="240" />
   <frame tileid="1388" duration="240" />
   <frame tileid="1389" duration="240" />
   <frame tileid="1390" duration="240" />
   <frame tileid="1391" duration="240" />
   <frame tileid="1392" duration="240" />
   <frame tileid="1393" duration="240" />
  </animation>
 </tile>
 <tile id="1394">
  <animation>
   <frame tileid="1394" duration="240" />
   <frame tileid="1395" duration="240" />
   <frame tileid="1396" duration="240" />
   <frame tileid="1397" duration="240" />
   <frame tileid="1398" duration="240" />
   <frame tileid="1399" duration="240" />
   <frame tileid="1400" duration="240" />
   <frame tileid="1401" duration="240" />
  </animation>
 </tile>
 <tile id="1402">
  <animation>
   <frame tileid="1402" duration="240" />
   <frame tileid="1403" duration="240" />
   <frame tileid="1404" duration="240" />
   <frame tileid="1405" duration="240" />
   <frame tileid="1406" duration="240" />
   <frame tileid="1407" duration="240" />
   <frame tileid="1408" duration="240" />
   <frame tileid="1409" duration="240" />
  </animation>
 </tile>
 <tile id="1410">
  <animation>
   <frame tileid="1410" duration="240" />
   <frame tileid="1411" duration="240" />
   <frame tileid="1412" duration="240" />
   <frame tileid="1413" duration="240" />
   <frame tileid="1414" duration="240" />
   <frame tileid="1415" duration="240" />
   <frame tileid="1416" duration="240" />
   <frame tileid="1417" duration="240" />
  </animation>
 </tile>
 <tile id="1418">
  <animation>
   <frame tileid="1418" duration="240" />
   <frame tileid="1419" duration="240" />
   <frame tileid="1420" duration="240" />
   <frame tileid="1421" duration="240" />
   <frame tileid="1422" duration="240" />
   <frame tileid="1423" duration="240" />
   <frame tileid="1424" duration="240" />
   <frame tileid="1425" duration="240" />
  </animation>
 </tile>
 <tile id="1426">
  <animation>
   <frame tileid="1426" duration="240" />
   <frame tileid="1427" duration="240" />
   <frame tileid="1428" duration="240" />
   <frame tileid="1429" duration="240" />
   <frame tileid="1430" duration="240" />
   <frame tileid="1431" duration="240" />
   <frame tileid="1432" duration="240" />
   <frame tileid="1433" duration="240" />
  </animation>
 </tile>
 <tile id="1434">
  <animation>
   <frame tileid="1434" duration="240" />
   <frame tileid="1435" duration="240" />
   <frame tileid="1436" duration="240" />
   <frame tileid="1437" duration="240" />
   <frame tileid="1438" duration="240" />
   <frame tileid="1439" duration="240" />
   <frame tileid="1440" duration="240" />
   <frame tileid="1441" duration="240" />
  </animation>
 </tile>
 <tile id="1442">
  <animation>
   <frame tileid="1442" duration="240" />
   <frame tileid="1443" duration="240" />
   <frame tileid="1444" duration="240" />
   <frame tileid="1445" duration="240" />
   <frame tileid="1446" duration="240" />
   <frame tileid="1447" duration="240" />
   <frame tileid="1448" duration="240" />
   <frame tileid="1449" duration="240" />
  </animation>
 </tile>
 <tile id="1450">
  <animation>
   <frame tileid="1450" duration="240" />
   <frame tileid="1451" duration="240" />
   <frame tileid="1452" duration="240" />
   <frame tileid="1453" duration="240" />
   <frame tileid="1454" duration="240" />
   <frame tileid="1455" duration="240" />
   <frame tileid="1456" duration="240" />
   <frame tileid="1457" duration="240" />
  </animation>
 </tile>
 <tile id="1458">
  <animation>
   <frame tileid="1458" duration="240" />
   <frame tileid="1459" duration="240" />
   <frame tileid="1460" duration="240" />
   <frame tileid="1461" duration="240" />
   <frame tileid="1462" duration="240" />
   <frame tileid="1463" duration="240" />
   <frame tileid="1464" duration="240" />
   <frame tileid="1465" duration="240" />
  </animation>
 </tile>
 <tile id="1466">
  <animation>
   <frame tileid="1466" duration="240" />
   <frame tileid="1467" duration="240" />
   <frame tileid="1468" duration="240" />
   <frame tileid="1469" duration="240" />
   <frame tileid="1470" duration="240" />
   <frame tileid="1471" duration="240" />
   <frame tileid="1472" duration="240" />
   <frame tileid="1473" duration="240" />
  </animation>
 </tile>
 <tile id="1474">
  <animation>
   <frame tileid="1474" duration="240" />
   <frame tileid="1475" duration="240" />
   <frame tileid="1476" duration="240" />
   <frame tileid="1477" duration="240" />
   <frame tileid="1478" duration="240" />
   <frame tileid="1479" duration="240" />
   <frame tileid="1480" duration="240" />
   <frame tileid="1481" duration="240" />
  </animation>
 </tile>
 <tile id="1482">
  <animation>
   <frame tileid="1482" duration="240" />
   <frame tileid="1483" duration="240" />
   <frame tileid="1484" duration="240" />
   <frame tileid="1485" duration="240" />
   <frame tileid="1486" duration="240" />
   <frame tileid="1487" duration="240" />
   <frame tileid="1488" duration="240" />
   <frame tileid="1489" duration="240" />
  </animation>
 </tile>
 <tile id="1490">
  <animation>
   <frame tileid="1490" duration="240" />
   <frame tileid="1491" duration="240" />
   <frame tileid="1492" duration="240" />
   <frame tileid="1493" duration="240" />
   <frame tileid="1494" duration="240" />
   <frame tileid="1495" duration="240" />
   <frame tileid="1496" duration="240" />
   <frame tileid="1497" duration="240" />
  </animation>
 </tile>
 <tile id="1498">
  <animation>
   <frame tileid="1498" duration="240" />
   <frame tileid="1499" duration="240" />
   <frame tileid="1500" duration="240" />
   <frame tileid="1501" duration="240" />
   <frame tileid="1502" duration="240" />
   <frame tileid="1503" duration="240" />
   <frame tileid="1504" duration="240" />
   <frame tileid="1505" duration="240" />
  </animation>
 </tile>
 <tile id="1506">
  <animation>
   <frame tileid="1506" duration="240" />
   <frame tileid="1507" duration="240" />
   <frame tileid="1508" duration="240" />
   <frame tileid="1509" duration="240" />
   <frame tileid="1510" duration="240" />
   <frame tileid="1511" duration="240" />
   <frame tileid="1512" duration="240" />
   <frame tileid="1513" duration="240" />
  </animation>
 </tile>
 <tile id="1514">
  <animation>
   <frame tileid="1514" duration="240" />
   <frame tileid="1515" duration="240" />
   <frame tileid="1516" duration="240" />
   <frame tileid="1517" duration="240" />
   <frame tileid="1518" duration="240" />
   <frame tileid="1519" duration="240" />
   <frame tileid="1520" duration="240" />
   <frame tileid="1521" duration="240" />
  </animation>
 </tile>
 <tile id="1522">
  <animation>
   <frame tileid="1522" duration="240" />
   <frame tileid="1523" duration="240" />
   <frame tileid="1524" duration="240" />
   <frame tileid="1525" duration="240" />
   <frame tileid="1526" duration="240" />
   <frame tileid="1527" duration="240" />
   <frame tileid="1528" duration="240" />
   <frame tileid="1529" duration="240" />
  </animation>
 </tile>
 <tile id="1530">
  <animation>
   <frame tileid="1530" duration="240" />
   <frame tileid="1531" duration="240" />
   <frame tileid="1532" duration="240" />
   <frame tileid="1533" duration="240" />
   <frame tileid="1534" duration="240" />
   <frame tileid="1535" duration="240" />
   <frame tileid="1536" duration="240" />
   <frame tileid="1537" duration="240" />
  </animation>
 </tile>
 <tile id="1538">
  <animation>
   <frame tileid="1538" duration="240" />
   <frame tileid="1539" duration="240" />
   <frame tileid="1540" duration="240" />
   <frame tileid="1541" duration="240" />
   <frame tileid="1542" duration="240" />
   <frame tileid="1543" duration="240" />
   <frame tileid="1544" duration="240" />
   <frame tileid="1545" duration="240" />
  </animation>
 </tile>
 <tile id="1546">
  <animation>
   <frame tileid="1546" duration="240" />
   <frame tileid="1547" duration="240" />
   <frame tileid="1548" duration="240" />
   <frame tileid="1549" duration="240" />
   <frame tileid="1550" duration="240" />
   <frame tileid="1551" duration="240" />
   <frame tileid="1552" duration="240" />
   <frame tileid="1553" duration="240" />
  </animation>
 </tile>
 <tile id="1554">
  <animation>
   <frame tileid="1554" duration="240" />
   <frame tileid="1555" duration="240" />
   <frame tileid="1556" duration="240" />
   <frame tileid="1557" duration="240" />
   <frame tileid="1558" duration="240" />
   <frame tileid="1559" duration="240" />
   <frame tileid="1560" duration="240" />
   <frame tileid="1561" duration="240" />
  </animation>
 </tile>
 <tile id="1562">
  <animation>
   <frame tileid="1562" duration="240" />
   <frame tileid="1563" duration="240" />
   <frame tileid="1564" duration="240" />
   <frame tileid="1565" duration="240" />
   <frame tileid="1566" duration="240" />
   <frame tileid="1567" duration="240" />
   <frame tileid="1568" duration="240" />
   <frame tileid="1569" duration="240" />
  </animation>
 </tile>
 <tile id="1570">
  <animation>
   <frame tileid="1570" duration="240" />
   <frame tileid="1571" duration="240" />
   <frame tileid="1572" duration="240" />
   <frame tileid="1573" duration="240" />
   <frame tileid="1574" duration="240" />
   <frame tileid="1575" duration="240" />
   <frame tileid="1576" duration="240" />
   <frame tileid="1577" duration="240" />
  </animation>
 </tile>
 <tile id="1578">
  <animation>
   <frame tileid="1578" duration="240" />
   <frame tileid="1579" duration="240" />
   <frame tileid="1580" duration="240" />
   <frame tileid="1581" duration="240" />
   <frame tileid="1582" duration="240" />
   <frame tileid="1583" duration="240" />
   <frame tileid="1584" duration="240" />
   <frame tileid="1585" duration="240" />
  </animation>
 </tile>
 <tile id="1586">
  <animation>
   <frame tileid="1586" duration="240" />
   <frame tileid="1587" duration="240" />
   <frame tileid="1588" duration="240" />
   <frame tileid="1589" duration="240" />
   <frame tileid="1590" duration="240" />
   <frame tileid="1591" duration="240" />
   <frame tileid="1592" duration="240" />
   <frame tileid="1593" duration="240" />
  </animation>
 </tile>
 <tile id="1594">
  <animation>
   <frame tileid="1594" duration="240" />
   <frame tileid="1595" duration="240" />
   <frame tileid="1596" duration="240" />
   <frame tileid="1597" duration="240" />
   <frame tileid="1598" duration="240" />
   <frame tileid="1599" duration="240" />
   <frame tileid="1600" duration="240" />
   <frame tileid="1601" duration="240" />
  </animation>
 </tile>
 <tile id="1602">
  <animation>
   <frame tileid="1602" duration="240" />
   <frame tileid="1603" duration="240" />
   <frame tileid="1604" duration="240" />
   <frame tileid="1605" duration="240" />
   <frame tileid="1606" duration="240" />
   <frame tileid="1607" duration="240" />
   <frame tileid="1608" duration="240" />
   <frame tileid="1609" duration="240" />
  </animation>
 </tile>
 <tile id="2280">
  <animation>
   <frame tileid="2280" duration="240" />
   <frame tileid="2281" duration="240" />
   <frame tileid="2282" duration="240" />
   <frame tileid="2283" duration="240" />
   <frame tileid="2284" duration="240" />
   <frame tileid="2285" duration="240" />
   <frame tileid="2286" duration="240" />
   <frame tileid="2287" duration="240" />
  </animation>
 </tile>
 <tile id="2288">
  <animation>
   <frame tileid="2288" duration="240" />
   <frame tileid="2289" duration="240" />
   <frame tileid="2290" duration="240" />
   <frame tileid="2291" duration="240" />
   <frame tileid="2292" duration="240" />
   <frame tileid="2293" duration="240" />
   <frame tileid="2294" duration="240" />
   <frame tileid="2295" duration="240" />
  </animation>
 </tile>
 <tile id="2296">
  <animation>
   <frame tileid="2296" duration="240" />
   <frame tileid="2297" duration="240" />
   <frame tileid="2298" duration="240" />
   <frame tileid="2299" duration="240" />
   <frame tileid="2300" duration="240" />
   <frame tileid="2301" duration="240" />
   <frame tileid="2302" duration="240" />
   <frame tileid="2303" duration="240" />
  </animation>
 </tile>
 <tile id="2304">
  <animation>
   <frame tileid="2304" duration="240" />
   <frame tileid="2305" duration="240" />
   <frame tileid="2306" duration="240" />
   <frame tileid="2307" duration="240" />
   <frame tileid="2308" duration="240" />
   <frame tileid="2309" duration="240" />
   <frame tileid="2310" duration="240" />
   <frame tileid="2311" duration="240" />
  </animation>
 </tile>
 <tile id="2312">
  <animation>
   <frame tileid="2312" duration="240" />
   <frame tileid="2313" duration="240" />
   <frame tileid="2314" duration="240" />
   <frame tileid="2315" duration="240" />
   <frame tileid="2316" duration="240" />
   <frame tileid="2317" duration="240" />
   <frame tileid="2318" duration="240" />
   <frame tileid="2319" duration="240" />
  </animation>
 </tile>
 <tile id="2320">
  <animation>
   <frame tileid="2320" duration="240" />
   <frame tileid="2321" duration="240" />
   <frame tileid="2322" duration="240" />
   <frame tileid="2323" duration="240" />
   <frame tileid="2324" duration="240" />
   <frame tileid="2325" duration="240" />
   <frame tileid="2326" duration="240" />
   <frame tileid="2327" duration="240" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="evening sea and sand" type="corner" tile="-1">
   <wangcolor name="deep sea" color="#2758a0" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="feet" />
    </properties>
   </wangcolor>
   <wangcolor name="open sea" color="#2c7ab8" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="feet" />
    </properties>
   </wangcolor>
   <wangcolor name="lagoon" color="#38a6c6" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="feet" />
    </properties>
   </wangcolor>
   <wangcolor name="shallows" color="#6cd0c8" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="feet" />
    </properties>
   </wangcolor>
   <wangcolor name="wet sand" color="#d8ac7c" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="nothing" />
    </properties>
   </wangcolor>
   <wangcolor name="sand" color="#f2d4a0" tile="-1" probability="1">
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
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="88" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="96" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="104" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="112" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="120" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="128" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="136" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="144" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="152" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="160" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="168" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="176" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="184" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="192" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="200" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="208" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="216" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="224" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="232" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="240" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="248" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="256" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="264" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="272" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="280" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="288" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="296" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="304" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="312" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="320" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="328" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="336" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="344" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="352" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="360" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="368" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="376" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="384" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="392" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="400" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="408" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="416" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="424" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="432" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="440" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="448" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="456" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="464" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="472" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="480" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="488" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="496" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="504" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="512" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="520" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="528" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="536" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="544" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="552" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="560" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="568" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="576" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="584" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="592" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="600" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="608" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="616" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="624" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="632" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="640" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="648" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="656" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="664" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="672" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="680" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="688" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="696" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="704" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="712" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="720" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="728" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="736" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="744" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="752" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="760" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="768" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="776" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="784" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="792" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="800" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="808" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="816" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="824" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="832" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="840" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="848" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="856" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="864" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="872" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="880" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="888" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="896" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="904" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="912" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="920" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="928" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="936" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="944" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="952" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="960" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="968" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="976" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="984" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="992" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="1000" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="1008" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="1016" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="1024" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="1032" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="1040" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="1048" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="1056" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="1064" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="1072" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="1080" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="1088" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="1096" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="1104" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="1112" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="1120" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="1128" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="1136" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="1144" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="1152" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="1160" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="1168" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="1176" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="1184" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="1192" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="1200" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="1201" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="1202" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="1203" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="1204" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="1205" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="1206" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="1207" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="1208" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="1209" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="1210" wangid="0,4,0,4,0,5,0,4" />
   <wangtile tileid="1218" wangid="0,4,0,4,0,5,0,4" />
   <wangtile tileid="1226" wangid="0,4,0,4,0,5,0,4" />
   <wangtile tileid="1234" wangid="0,4,0,4,0,5,0,4" />
   <wangtile tileid="1242" wangid="0,4,0,5,0,4,0,4" />
   <wangtile tileid="1250" wangid="0,4,0,5,0,4,0,4" />
   <wangtile tileid="1258" wangid="0,4,0,5,0,4,0,4" />
   <wangtile tileid="1266" wangid="0,4,0,5,0,4,0,4" />
   <wangtile tileid="1274" wangid="0,4,0,5,0,5,0,4" />
   <wangtile tileid="1282" wangid="0,4,0,5,0,5,0,4" />
   <wangtile tileid="1290" wangid="0,4,0,5,0,5,0,4" />
   <wangtile tileid="1298" wangid="0,4,0,5,0,5,0,4" />
   <wangtile tileid="1306" wangid="0,5,0,4,0,4,0,4" />
   <wangtile tileid="1314" wangid="0,5,0,4,0,4,0,4" />
   <wangtile tileid="1322" wangid="0,5,0,4,0,4,0,4" />
   <wangtile tileid="1330" wangid="0,5,0,4,0,4,0,4" />
   <wangtile tileid="1338" wangid="0,5,0,4,0,5,0,4" />
   <wangtile tileid="1346" wangid="0,5,0,5,0,4,0,4" />
   <wangtile tileid="1354" wangid="0,5,0,5,0,4,0,4" />
   <wangtile tileid="1362" wangid="0,5,0,5,0,4,0,4" />
   <wangtile tileid="1370" wangid="0,5,0,5,0,4,0,4" />
   <wangtile tileid="1378" wangid="0,5,0,5,0,5,0,4" />
   <wangtile tileid="1386" wangid="0,5,0,5,0,5,0,4" />
   <wangtile tileid="1394" wangid="0,5,0,5,0,5,0,4" />
   <wangtile tileid="1402" wangid="0,5,0,5,0,5,0,4" />
   <wangtile tileid="1410" wangid="0,4,0,4,0,4,0,5" />
   <wangtile tileid="1418" wangid="0,4,0,4,0,4,0,5" />
   <wangtile tileid="1426" wangid="0,4,0,4,0,4,0,5" />
   <wangtile tileid="1434" wangid="0,4,0,4,0,4,0,5" />
   <wangtile tileid="1442" wangid="0,4,0,4,0,5,0,5" />
   <wangtile tileid="1450" wangid="0,4,0,4,0,5,0,5" />
   <wangtile tileid="1458" wangid="0,4,0,4,0,5,0,5" />
   <wangtile tileid="1466" wangid="0,4,0,4,0,5,0,5" />
   <wangtile tileid="1474" wangid="0,4,0,5,0,4,0,5" />
   <wangtile tileid="1482" wangid="0,4,0,5,0,5,0,5" />
   <wangtile tileid="1490" wangid="0,4,0,5,0,5,0,5" />
   <wangtile tileid="1498" wangid="0,4,0,5,0,5,0,5" />
   <wangtile tileid="1506" wangid="0,4,0,5,0,5,0,5" />
   <wangtile tileid="1514" wangid="0,5,0,4,0,4,0,5" />
   <wangtile tileid="1522" wangid="0,5,0,4,0,4,0,5" />
   <wangtile tileid="1530" wangid="0,5,0,4,0,4,0,5" />
   <wangtile tileid="1538" wangid="0,5,0,4,0,4,0,5" />
   <wangtile tileid="1546" wangid="0,5,0,4,0,5,0,5" />
   <wangtile tileid="1554" wangid="0,5,0,4,0,5,0,5" />
   <wangtile tileid="1562" wangid="0,5,0,4,0,5,0,5" />
   <wangtile tileid="1570" wangid="0,5,0,4,0,5,0,5" />
   <wangtile tileid="1578" wangid="0,5,0,5,0,4,0,5" />
   <wangtile tileid="1586" wangid="0,5,0,5,0,4,0,5" />
   <wangtile tileid="1594" wangid="0,5,0,5,0,4,0,5" />
   <wangtile tileid="1602" wangid="0,5,0,5,0,4,0,5" />
   <wangtile tileid="1610" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1611" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1612" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1613" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1614" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1615" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1616" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1617" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1618" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1619" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1620" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1621" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1622" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1623" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1624" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1625" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1626" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1627" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1628" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1629" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="1630" wangid="0,5,0,5,0,6,0,5" />
   <wangtile tileid="1631" wangid="0,5,0,5,0,6,0,5" />
   <wangtile tileid="1632" wangid="0,5,0,5,0,6,0,5" />
   <wangtile tileid="1633" wangid="0,5,0,5,0,6,0,5" />
   <wangtile tileid="1634" wangid="0,5,0,6,0,5,0,5" />
   <wangtile tileid="1635" wangid="0,5,0,6,0,5,0,5" />
   <wangtile tileid="1636" wangid="0,5,0,6,0,5,0,5" />
   <wangtile tileid="1637" wangid="0,5,0,6,0,5,0,5" />
   <wangtile tileid="1638" wangid="0,5,0,6,0,6,0,5" />
   <wangtile tileid="1639" wangid="0,5,0,6,0,6,0,5" />
   <wangtile tileid="1640" wangid="0,5,0,6,0,6,0,5" />
   <wangtile tileid="1641" wangid="0,5,0,6,0,6,0,5" />
   <wangtile tileid="1642" wangid="0,6,0,5,0,5,0,5" />
   <wangtile tileid="1643" wangid="0,6,0,5,0,5,0,5" />
   <wangtile tileid="1644" wangid="0,6,0,5,0,5,0,5" />
   <wangtile tileid="1645" wangid="0,6,0,5,0,5,0,5" />
   <wangtile tileid="1646" wangid="0,6,0,5,0,6,0,5" />
   <wangtile tileid="1647" wangid="0,6,0,6,0,5,0,5" />
   <wangtile tileid="1648" wangid="0,6,0,6,0,5,0,5" />
   <wangtile tileid="1649" wangid="0,6,0,6,0,5,0,5" />
   <wangtile tileid="1650" wangid="0,6,0,6,0,5,0,5" />
   <wangtile tileid="1651" wangid="0,6,0,6,0,6,0,5" />
   <wangtile tileid="1652" wangid="0,6,0,6,0,6,0,5" />
   <wangtile tileid="1653" wangid="0,6,0,6,0,6,0,5" />
   <wangtile tileid="1654" wangid="0,6,0,6,0,6,0,5" />
   <wangtile tileid="1655" wangid="0,5,0,5,0,5,0,6" />
   <wangtile tileid="1656" wangid="0,5,0,5,0,5,0,6" />
   <wangtile tileid="1657" wangid="0,5,0,5,0,5,0,6" />
   <wangtile tileid="1658" wangid="0,5,0,5,0,5,0,6" />
   <wangtile tileid="1659" wangid="0,5,0,5,0,6,0,6" />
   <wangtile tileid="1660" wangid="0,5,0,5,0,6,0,6" />
   <wangtile tileid="1661" wangid="0,5,0,5,0,6,0,6" />
   <wangtile tileid="1662" wangid="0,5,0,5,0,6,0,6" />
   <wangtile tileid="1663" wangid="0,5,0,6,0,5,0,6" />
   <wangtile tileid="1664" wangid="0,5,0,6,0,6,0,6" />
   <wangtile tileid="1665" wangid="0,5,0,6,0,6,0,6" />
   <wangtile tileid="1666" wangid="0,5,0,6,0,6,0,6" />
   <wangtile tileid="1667" wangid="0,5,0,6,0,6,0,6" />
   <wangtile tileid="1668" wangid="0,6,0,5,0,5,0,6" />
   <wangtile tileid="1669" wangid="0,6,0,5,0,5,0,6" />
   <wangtile tileid="1670" wangid="0,6,0,5,0,5,0,6" />
   <wangtile tileid="1671" wangid="0,6,0,5,0,5,0,6" />
   <wangtile tileid="1672" wangid="0,6,0,5,0,6,0,6" />
   <wangtile tileid="1673" wangid="0,6,0,5,0,6,0,6" />
   <wangtile tileid="1674" wangid="0,6,0,5,0,6,0,6" />
   <wangtile tileid="1675" wangid="0,6,0,5,0,6,0,6" />
   <wangtile tileid="1676" wangid="0,6,0,6,0,5,0,6" />
   <wangtile tileid="1677" wangid="0,6,0,6,0,5,0,6" />
   <wangtile tileid="1678" wangid="0,6,0,6,0,5,0,6" />
   <wangtile tileid="1679" wangid="0,6,0,6,0,5,0,6" />
  </wangset>
  <wangset name="grass" type="corner" tile="-1">
   <wangcolor name="grass" color="#7cac4c" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="nothing" />
    </properties>
   </wangcolor>
   <wangcolor name="lush grass" color="#669a48" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="nothing" />
    </properties>
   </wangcolor>
   <wangcolor name="jungle floor" color="#3e7048" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="nothing" />
    </properties>
   </wangcolor>
   <wangtile tileid="1680" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1681" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1682" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1683" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1684" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1685" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1686" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1687" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1688" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1689" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1690" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1691" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1692" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1693" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1694" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1695" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1696" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1697" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1698" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1699" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1700" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1701" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1702" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1703" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1704" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1705" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1706" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1707" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1708" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1709" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1710" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1711" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1712" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1713" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1714" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1715" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1716" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1717" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1718" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1719" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1720" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1721" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1722" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1723" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1724" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1725" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1726" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1727" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1728" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1729" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1730" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1731" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1732" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1733" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1734" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1735" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1736" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1737" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1738" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1739" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1740" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1741" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1742" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1743" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1744" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1745" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1746" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1747" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1748" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1749" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1750" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1751" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1752" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1753" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1754" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1755" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1756" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1757" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="1758" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="1759" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="1760" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1761" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1762" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1763" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="1764" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="1765" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="1766" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="1767" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="1768" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="1769" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="1770" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="1771" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="1772" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="1773" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="1774" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="1775" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="1776" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="1777" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="1778" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="1779" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="1780" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="1781" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="1782" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="1783" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="1784" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="1785" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="1786" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="1787" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="1788" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="1789" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="1790" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="1791" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="1792" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1793" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1794" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1795" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1796" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1797" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1798" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1799" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1800" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1801" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1802" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="1803" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="1804" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="1805" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="1806" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="1807" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="1808" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="1809" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="1810" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="1811" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="1812" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="1813" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="1814" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="1815" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="1816" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="1817" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="1818" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="1819" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="1820" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="1821" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1822" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1823" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1824" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1825" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1826" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1827" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="1828" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1829" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1830" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1831" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1832" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1833" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1834" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1835" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1836" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1837" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1838" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1839" wangid="0,3,0,3,0,2,0,3" />
  </wangset>
  <wangset name="meadow" type="corner" tile="-1">
   <wangcolor name="meadow" color="#dcc458" tile="-1" probability="1" />
   <wangtile tileid="1840" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1841" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1842" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1843" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1844" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1845" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1846" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1847" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1848" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1849" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1850" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1851" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1852" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1853" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1854" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1855" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1856" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1857" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1858" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1859" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1860" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1861" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1862" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1863" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1864" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1865" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1866" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1867" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1868" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1869" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1870" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1871" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1872" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1873" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1874" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1875" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1876" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1877" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1878" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1879" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1880" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1881" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1882" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1883" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1884" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1885" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1886" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1887" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="clover" type="corner" tile="-1">
   <wangcolor name="clover" color="#58984c" tile="-1" probability="1" />
   <wangtile tileid="1888" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1889" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1890" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1891" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1892" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1893" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1894" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1895" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1896" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1897" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1898" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1899" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1900" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1901" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1902" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1903" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1904" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1905" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1906" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1907" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1908" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1909" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1910" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1911" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1912" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1913" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1914" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1915" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1916" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1917" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1918" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1919" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1920" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1921" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1922" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1923" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1924" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1925" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1926" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1927" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1928" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1929" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1930" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1931" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1932" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1933" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="furrows" type="corner" tile="-1">
   <wangcolor name="furrows" color="#885840" tile="-1" probability="1" />
   <wangtile tileid="1934" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1935" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1936" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1937" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1938" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1939" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1940" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1941" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1942" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1943" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1944" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1945" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1946" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1947" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1948" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1949" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1950" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1951" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1952" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1953" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1954" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1955" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1956" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1957" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1958" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1959" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1960" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1961" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1962" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1963" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1964" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1965" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1966" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1967" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1968" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1969" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1970" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1971" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1972" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1973" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1974" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1975" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1976" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1977" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1978" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1979" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="path" type="corner" tile="-1">
   <wangcolor name="path" color="#dcb478" tile="-1" probability="1" />
   <wangtile tileid="1980" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1981" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1982" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1983" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1984" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1985" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1986" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1987" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1988" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1989" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1990" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1991" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1992" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1993" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1994" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1995" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1996" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1997" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1998" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1999" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2000" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2001" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2002" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2003" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2004" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2005" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2006" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="2007" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2008" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2009" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2010" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2011" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2012" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2013" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2014" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2015" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2016" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2017" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2018" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2019" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2020" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2021" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2022" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2023" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="2024" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2025" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2026" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2027" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2028" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2029" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2030" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2031" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2032" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2033" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2034" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2035" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2036" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2037" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2038" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2039" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="gravel" type="corner" tile="-1">
   <wangcolor name="gravel" color="#e4c898" tile="-1" probability="1" />
   <wangtile tileid="2040" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2041" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2042" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2043" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2044" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2045" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2046" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2047" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2048" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2049" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2050" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2051" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2052" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2053" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2054" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2055" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2056" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2057" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2058" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2059" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2060" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="2061" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2062" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2063" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2064" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2065" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2066" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2067" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2068" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2069" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2070" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2071" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2072" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2073" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="2074" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2075" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2076" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2077" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2078" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2079" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2080" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2081" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2082" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2083" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2084" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2085" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="paving" type="corner" tile="-1">
   <wangcolor name="paving" color="#cec4ca" tile="-1" probability="1" />
   <wangtile tileid="2086" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2087" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2088" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2089" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2090" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2091" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2092" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2093" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2094" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2095" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2096" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2097" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2098" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2099" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2100" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2101" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2102" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2103" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2104" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2105" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2106" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2107" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2108" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2109" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2110" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2111" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2112" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2113" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2114" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="2115" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2116" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2117" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2118" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2119" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2120" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2121" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2122" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2123" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2124" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2125" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2126" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2127" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="2128" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2129" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2130" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2131" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2132" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2133" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2134" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2135" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2136" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2137" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2138" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2139" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="brick" type="corner" tile="-1">
   <wangcolor name="brick" color="#d08c64" tile="-1" probability="1" />
   <wangtile tileid="2140" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2141" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2142" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2143" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2144" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2145" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2146" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2147" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2148" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2149" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2150" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2151" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2152" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2153" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2154" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2155" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2156" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2157" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2158" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2159" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2160" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="2161" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2162" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2163" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2164" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2165" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2166" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2167" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2168" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2169" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2170" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2171" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2172" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2173" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="2174" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2175" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2176" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2177" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2178" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2179" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2180" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2181" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2182" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2183" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2184" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2185" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="leaves" type="corner" tile="-1">
   <wangcolor name="leaves" color="#ec9038" tile="-1" probability="1" />
   <wangtile tileid="2186" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2187" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2188" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2189" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2190" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2191" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2192" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2193" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2194" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2195" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2196" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2197" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2198" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2199" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2200" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2201" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2202" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2203" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2204" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2205" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2206" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2207" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2208" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="2209" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2210" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2211" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2212" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2213" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2214" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2215" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2216" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2217" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2218" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2219" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2220" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2221" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="2222" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2223" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2224" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2225" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2226" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2227" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2228" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2229" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2230" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2231" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2232" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2233" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="bracken" type="corner" tile="-1">
   <wangcolor name="bracken" color="#305448" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="shots" />
    </properties>
   </wangcolor>
   <wangtile tileid="2234" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2235" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2236" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2237" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2238" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2239" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2240" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2241" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2242" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2243" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2244" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2245" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2246" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2247" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2248" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2249" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2250" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2251" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2252" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2253" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2254" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="2255" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2256" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2257" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2258" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2259" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2260" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2261" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2262" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2263" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2264" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2265" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2266" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2267" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="2268" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2269" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2270" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2271" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2272" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2273" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2274" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2275" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2276" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2277" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2278" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2279" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="moat" type="corner" tile="-1">
   <wangcolor name="moat water" color="#2880b0" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="feet" />
    </properties>
   </wangcolor>
   <wangtile tileid="2280" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2288" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2296" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2304" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2312" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2320" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2328" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2329" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2330" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2331" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2332" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2333" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2334" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2335" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2336" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="2337" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2338" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2339" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2340" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2341" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2342" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2343" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2344" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2345" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="2346" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2347" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2348" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2349" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2350" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2351" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2352" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2353" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
 </wangsets>
</tileset>
