#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

#include "tests/support/registry.h"

class TranslationTest : public QObject {
    Q_OBJECT

    static QSet<QString> placeholders(const QString& text) {
        static const QRegularExpression pattern(R"(%L?(\d+|n)|\[\*\])");
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
            found << match.captured();
        }
        return found;
    }

private Q_SLOTS:
    void everyTextInTheSourceHasItsKorean() {
        const QTemporaryDir folder;
        QFile merged(folder.filePath("carom_ko.ts"));
        QVERIFY(QFile::copy(CAROM_SOURCE_DIR "/resources/translations/carom_ko.ts", merged.fileName()));
        QProcess lupdate;
        lupdate.setWorkingDirectory(CAROM_SOURCE_DIR);
        lupdate.start(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate",
                      {"-silent", "-I", ".", "app", "core", "-no-obsolete", "-ts", merged.fileName()});
        QVERIFY2(lupdate.waitForFinished(-1), qPrintable(lupdate.errorString()));
        QCOMPARE(lupdate.exitCode(), 0);
        // Such a text is filed under one class and looked up under another.
        const QByteArray warnings = lupdate.readAllStandardError();
        QVERIFY2(!warnings.contains("lacks Q_OBJECT") && !warnings.contains("Qualifying"), warnings.constData());

        QVERIFY(merged.open(QIODevice::ReadOnly));
        QXmlStreamReader xml(&merged);
        QString source;
        QStringList faults;
        int texts = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                ++texts;
                const bool finished = !xml.attributes().hasAttribute("type");
                const QString korean = xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
                if (!finished || korean.isEmpty() || placeholders(korean) != placeholders(source)) {
                    faults << source;
                }
            }
        }
        QVERIFY(!xml.hasError() && texts > 300);
        QVERIFY2(faults.isEmpty(), qPrintable("See docs/translating.md for:\n" + faults.join('\n')));
    }
};

CAROM_TEST(TranslationTest);
#include "translation_test.moc"
