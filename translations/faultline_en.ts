<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>DiagramFigure</name>
    <message numerus="yes">
        <source>%1, %n loop(s)</source>
        <translation>
            <numerusform>%1, %n loop</numerusform>
            <numerusform>%1, %n loops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n void(s)</source>
        <translation>
            <numerusform>%1, %n void</numerusform>
            <numerusform>%1, %n voids</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TokenGraphFigure</name>
    <message numerus="yes">
        <source>%n component(s)</source>
        <translation>
            <numerusform>%n component</numerusform>
            <numerusform>%n components</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n open loop(s)</source>
        <translation>
            <numerusform>%n open loop</numerusform>
            <numerusform>%n open loops</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TypoGraphFigure</name>
    <message numerus="yes">
        <source>%n neighbour(s)</source>
        <translation>
            <numerusform>%n neighbour</numerusform>
            <numerusform>%n neighbours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ViolinFigure</name>
    <message numerus="yes">
        <source>%n head(s) at 0 left out. </source>
        <translation>
            <numerusform>%n head at 0 left out. </numerusform>
            <numerusform>%n heads at 0 left out. </numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::ui::HeaderBar</name>
    <message numerus="yes">
        <source>The model reads the first %1 tokens of this text, and does not see the last %n token(s).</source>
        <translation>
            <numerusform>The model reads the first %1 tokens of this text, and does not see the last %n token.</numerusform>
            <numerusform>The model reads the first %1 tokens of this text, and does not see the last %n tokens.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::ui::PairCard</name>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n token</numerusform>
            <numerusform>%n tokens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::ui::TypoPanel</name>
    <message numerus="yes">
        <source>, %n flip(s)</source>
        <translation>
            <numerusform>, %n flip</numerusform>
            <numerusform>, %n flips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s), </source>
        <translation>
            <numerusform>%n seed, </numerusform>
            <numerusform>%n seeds, </numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s), %1 undecided</source>
        <translation>
            <numerusform>%n mistake, %1 undecided</numerusform>
            <numerusform>%n mistakes, %1 undecided</numerusform>
        </translation>
    </message>
</context>
</TS>
