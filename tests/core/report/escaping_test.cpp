#include "core/report/report_table.h"
#include "tests/support/files.h"

using namespace faultline;

class EscapingTest : public QObject {
    Q_OBJECT

private slots:
    void controlsAreShownAsInTheTerminal() {
        const std::string text = "a\u202Eb\u202C\u009B\033\u200B\té";
        QCOMPARE(html_text(text), R"(a\u202eb\u202c\u009b\u001b\u200b é)");
        QCOMPARE(markdown_text(text), R"(a\\u202eb\\u202c\\u009b\\u001b\\u200b é)");
        QCOMPARE(latex_text("a\u009Bb"), R"(a\textbackslash{}u009bb)");
        QCOMPARE(html_text("a\nb"), "a\nb");
    }

    void noFormatForReadersHoldsThemRaw() {
        const ReportTable table{
            "texts", Message::verbatim("\u009B"), {Message::verbatim("Text")}, {{MarkedText{"a\u009Bb", {{0, 3}}}}}};
        for (const std::string& written : {table.html(), table.markdown(), table.latex(), table.plain()})
            QVERIFY2(written.find("\u009B") == std::string::npos && written.find("u009b") != std::string::npos,
                     written.c_str());
    }
};

QTEST_GUILESS_MAIN(EscapingTest)
#include "escaping_test.moc"
