#include "app/exchange/xml_tree.h"

#include <QTemporaryDir>
#include <QTest>

#include "app/base/saving.h"
#include "tests/core/io/io_fixtures.h"
#include "tests/support/registry.h"

namespace carom::test {

class XmlTreeTest : public QObject {
    Q_OBJECT

    static XmlElement read(const QString& text) { return parseXml(text.toStdString(), "a.xml"); }
    static QString withDtd(const QString& dtd, const QString& root) { return "<!DOCTYPE a [" + dtd + "]>" + root; }
    static QString nested(int depth) { return QString("<a>").repeated(depth) + QString("</a>").repeated(depth); }
    static QString numbered(const QString& pattern, int count) {
        QString text;
        for (int i = 0; i < count; ++i) {
            text += QString(pattern).replace('@', QString::number(i)).replace('^', QString::number(i + 1));
        }
        return text;
    }

private Q_SLOTS:
    void readsUpToTheLimits() {
        QCOMPARE(read(nested(128)).children.size(), 1U);
        QCOMPARE(read("<a" + numbered(" b@='=\"'", 256) + "/>").attributes.size(), 256);
    }

    void expandsPlainEntities() {
        const XmlElement root =
            read(withDtd("<!ENTITY % unused 'x'><!ENTITY s 'red&#33;&amp;'><!ENTITY e '<b/>'>"
                         "<!ATTLIST a c CDATA 'd'>",
                         "<a style='&s;'>&e;&e;</a>"));
        QCOMPARE(root.attribute("style").toString(), "red!&");
        QCOMPARE(root.attribute("c").toString(), "d");
        QCOMPARE(root.children.size(), 2U);
    }

    void readsTheDeclaredEncoding() {
        const auto textIn = [](const std::string& encoding, const std::string& bytes) {
            return parseXml("<?xml version='1.0' encoding='" + encoding + "'?>\n<a>" + bytes + "</a>", "a.xml").text;
        };
        QCOMPARE(textIn("windows-1251", "\xF1\xF2\xE5\xED\xE0"), "стена");
        QCOMPARE(textIn("EUC-KR", "\xBA\xAE"), "벽");
        QCOMPARE(textIn("ISO-8859-1", "\xE9"), "é");
        QCOMPARE(errorOf([&] { textIn("UTF-8", "\xE9"); }),
                 "a.xml: line 2: the text is not in the encoding UTF-8; save the file as UTF-8");
        QVERIFY(errorOf([&] { textIn("runes", ""); }).contains("the encoding runes is not known"));
        QCOMPARE(errorOf([&] { textIn("ISO-8859-1", "\r\n\r\x93x\x94"); }),
                 "a.xml: line 4: the text is not in the encoding ISO-8859-1; save the file as UTF-8");
        QVERIFY(errorOf([&] { textIn("EUC-KR", "\x81\x41"); }).contains("line 2: the text is not in"));
        QCOMPARE(textIn("windows-1252", "\x93x\x94"), "“x”");
        QCOMPARE(textIn("utf-8", "\xC2\x85"), QString(QChar(0x85)));
    }

    void refuses_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QString& text, const QString& words) {
            QTest::newRow(name) << text << words;
        };
        row("empty", " \n", "a.xml: the file is empty");
        row("syntax", "<a>\n</b>", "a.xml:2:");
        row("cut short", "<a><b/>", "a.xml:1:");
        row("long name", "<a:" + QString(5000, 'b') + "/>", "a.xml:1:");
        row("nesting", nested(129), "nested more than 128 deep");
        row("elements", "<a>" + QString("<b/>").repeated(1'000'000) + "</a>", "more than 1000000 elements");
        row("attributes", "<a" + numbered(" b@ = '>'", 257) + "/>", "more than 256 attributes");
        row("defaults", withDtd(numbered("<!ATTLIST a b@ CDATA ''>", 257), "<a/>"), "more than 256 attributes");
        for (const char* sign : {"&", "&#38;", "&#x026;"}) {
            row(sign,
                withDtd("<!ENTITY e0 ''>" + numbered(QString("<!ENTITY e^ '%1e@;%1e@;'>").arg(sign), 60),
                        "<a b='&e60;'/>"),
                "refers to another entity");
        }
        row("after a comment", withDtd("<!-- <!ENTITY x ' --><!ENTITY e \"&e;\"><!-- ' -->", "<a>&e;</a>"),
            "refers to another entity");
        row("parameters",
            withDtd("<!ENTITY % e0 ''>" + numbered("<!ENTITY % e^ '&#37;e@;&#37;e@;'>", 60) + "%e60;", "<a/>"),
            "parameter entity");
        row("repeated",
            withDtd("<!ENTITY e '" + QString(4000, 'x') + "'>", "<a b='" + QString("&e;").repeated(5000) + "'/>"),
            "more than 16 MB");
    }

    void refuses() {
        QFETCH(QString, text);
        QFETCH(QString, words);
        const QString error = errorOf([&] { read(text); });
        QVERIFY2(error.contains(words), qPrintable(error));
    }

    void readsNoOtherFile() {
        const QTemporaryDir folder;
        writeWholeFile(folder.filePath("text").toStdString(), "outside");
        writeWholeFile(folder.filePath("dtd").toStdString(), "<!ATTLIST a b CDATA 'outside'>");
        QCOMPARE(read(withDtd("<!ENTITY e SYSTEM '" + folder.filePath("text") + "'>", "<a>(&e;)</a>")).text, "()");
        QVERIFY(!read("<!DOCTYPE a SYSTEM '" + folder.filePath("dtd") + "'><a/>").has("b"));
    }
};

CAROM_TEST(XmlTreeTest);

}  // namespace carom::test

#include "xml_tree_test.moc"
