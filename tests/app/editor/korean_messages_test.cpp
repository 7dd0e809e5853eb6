#include <QRegularExpression>
#include <QTest>

#include "app/base/saving.h"
#include "app/exchange/formats.h"
#include "app/features/view/appearance.h"
#include "app/shell/scene_files.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/core/io/refusal_rows.h"
#include "tests/support/registry.h"

namespace carom::test {

class KoreanMessagesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowFixture> editor_;

    static QStringList matchesOf(const QString& pattern, const QString& text) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
            found << match.captured();
        }
        return found;
    }

    /// It has Hangul, and no two English words in a row.
    static bool isKorean(const QString& text) {
        return !matchesOf("[가-힣]", text).isEmpty() && matchesOf("[a-z]{2} [a-z]{2}", text).isEmpty();
    }

private Q_SLOTS:
    void initTestCase() { editor_ = std::make_unique<WindowFixture>(); }
    void init() { appearance::setLanguage("ko"); }
    void cleanupTestCase() {
        appearance::setLanguage("en");
        editor_.reset();
    }

    void aRefusalKeepsItsPlaceAndValue_data() { addRefusalRows(); }
    void aRefusalKeepsItsPlaceAndValue() {
        QFETCH(QByteArray, text);
        QFETCH(QString, start);
        const QString korean = refusalOf(text.toStdString());
        appearance::setLanguage("en");
        const QString english = refusalOf(text.toStdString());
        QCOMPARE(english.left(start.size()), start);

        QVERIFY2(isKorean(korean), qPrintable(korean));
        // The file, the place where there is one, and the value where "is" follows it.
        const QString head = matchesOf(R"(^level\.carom: (\S+: ([^a-z].*? (?=is ))?)?)", english).constFirst();
        QCOMPARE(korean.left(head.size()), head);
        // NOLINTNEXTLINE(modernize-raw-string-literal): moc stumbles over a raw string with an odd number of quotes.
        for (const QString& quoted : matchesOf("\"[^\"]*\"|'.'|-?\\d+(\\.\\d+)?", english)) {
            QVERIFY2(korean.contains(quoted), qPrintable(quoted + " is missing from " + korean));
        }
    }

    void limitsAndEncodingsAreKoreanToo() {
        QCOMPARE(refusalOf(sceneWith("\"zones\": [" + QByteArray("0,").repeated(100001).toStdString() + "]")),
                 "level.carom: 영역 수가 한도인 100,000개를 넘습니다");
        for (const std::string& text : {std::string(40, '['), std::string("{\n\"\xff\"}"), std::string("{\"a\n}")}) {
            QVERIFY2(isKorean(refusalOf(text)), qPrintable(refusalOf(text)));
        }
    }

    void percentSignsInTheUsersTextStay() {
        const std::string text = sceneWith(R"("%2 %1%": 1)");
        const QString warning = parseScene(text, "100%1.carom").warnings.at(0).c_str();
        QVERIFY2(isKorean(warning) && warning.startsWith("100%1.carom: %2 %1%: "), qPrintable(warning));

        const QString path = editor_->path("%2/%1 %n.carom");
        QCOMPARE(errorOf([&] { loadScene(path.toStdU16String()); }),
                 path + " 파일을 읽을 수 없습니다: 그런 파일이나 폴더가 없습니다");
        // The cause is in Qt's own words, where its Korean is installed.
        const QString unsaved = errorOf([&] { saveScene({}, path.toStdU16String()); });
        QVERIFY2(unsaved.startsWith(path + " 파일을 저장할 수 없습니다: ") && isKorean(unsaved.mid(path.size())),
                 qPrintable(unsaved));
    }

    void theWindowShowsTheKoreanCause() {
        const std::string text = sceneWith(R"("walls": [{"points": [[0, 0]], "friction": 1.5}])");
        QVERIFY(!editor_->window().files().open(editor_->write("bad.carom", text.c_str())));
        QVERIFY(
            editor_->takeMessage().endsWith("bad.carom: walls[0].friction: 1.5 값이 0부터 1까지의 범위를 벗어납니다"));
    }

    void importsSayInKoreanWhatTheySkipOrRefuse() {
        const auto read = [this](const QString& name, const QByteArray& bytes) {
            return importFile(editor_->write(name, bytes).toStdU16String(), {});
        };
        QCOMPARE(describe(read("a.svg", "<svg>\n<text id='%2'/><text/></svg>").skipped.at(0)).c_str(),
                 QString("text \"%2\" (2번째 줄) 외 1개: 텍스트에는 윤곽이 없습니다. 먼저 경로로 변환하세요"));
        const QByteArray map = "<map orientation='orthogonal'><imagelayer name='sky'/></map>";
        QCOMPARE(describe(read("a.tmx", map).skipped.at(0)).c_str(),
                 QString("레이어 \"sky\": 이미지에는 윤곽이 없습니다"));
        QVERIFY(errorOf([&] { read("b.svg", "<svg><g></svg>"); }).endsWith("태그의 짝이 맞지 않습니다"));
        QVERIFY(errorOf([&] { read("b.tmx", "<tileset/>"); }).endsWith("b.tmx: Tiled 맵이 아니라 타일셋입니다"));
    }
};

CAROM_TEST(KoreanMessagesTest);

}  // namespace carom::test

#include "korean_messages_test.moc"
