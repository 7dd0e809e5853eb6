#include <random>

#include <QTest>

#include "tests/core/io/io_fixtures.h"
#include "tests/core/io/refusal_rows.h"
#include "tests/support/registry.h"

namespace carom::test {

class SceneRefusalTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesTheCause_data() { addRefusalRows(); }

    void namesTheCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, start);
        QCOMPARE(refusalOf(text.toStdString()).left(start.size()), start);
    }

    void limitsNesting() {
        const auto nested = [](std::size_t depth) {
            return sceneWith("\"own\": " + std::string(depth - 1, '[') + std::string(depth - 1, ']'));
        };
        QCOMPARE(refusalOf(nested(32)), "no error");
        QVERIFY(refusalOf(nested(33)).endsWith("deeper than the limit of 32"));
        QVERIFY(refusalOf(nested(1'000'000)).endsWith("deeper than the limit of 32"));
    }

    void limitsCounts() {
        const std::string million = QByteArray("0,").repeated(1'000'000).toStdString();
        const std::string wall = "{\"points\": [" + million + "]},";
        QCOMPARE(refusalOf(sceneWith("\"balls\": [" + million + "0]")),
                 "level.carom: there are more balls than the limit of 1,000,000");
        QCOMPARE(refusalOf(sceneWith("\"walls\": [" + wall + wall + "{\"points\": [0]}]")),
                 "level.carom: there are more points than the limit of 2,000,000");
    }

    void limitsEachList() {
        for (const auto& [list, most, text] : {std::tuple{"walls", 250'000, "250,000"},
                                               {"zones", 100'000, "100,000"},
                                               {"launchers", 100'000, "100,000"}}) {
            const std::string items = QByteArray("0,").repeated(most).toStdString();
            const std::string start = '"' + std::string(list) + "\": [" + items;
            QCOMPARE(refusalOf(sceneWith(start + "0]")),
                     QString("level.carom: there are more %1 than the limit of %2").arg(list, text));
            QVERIFY(!refusalOf(sceneWith(start + "]")).contains("limit"));
        }
    }

    void launchersCountTowardsTheLimitOnBalls() {
        const std::string launcher = R"({"position": [200, 200], "count": 500000},)";
        const std::string launchers = "\"launchers\": [" + launcher + launcher + "]";
        QCOMPARE(refusalOf(sceneWith(launchers)), "no error");
        QCOMPARE(refusalOf(sceneWith(launchers + R"(, "balls": [{"position": [0, 0]}])")),
                 "level.carom: there are more balls than the limit of 1,000,000, with those that launchers hold");
    }

    void damagedFilesAreRefusedOrSaveSteadily() {
        const std::string clean = everyKeyText();
        std::mt19937 random(1);
        int accepted = 0;
        for (int i = 0; i < 1500; ++i) {
            std::string text = clean;
            const std::size_t at = random() % text.size();
            const std::size_t size = i % 10 == 0 ? text.size() : random() % 3;
            text.replace(at, size, 1, i % 2 == 0 ? clean[random() % clean.size()] : static_cast<char>(random()));
            if (refusalOf(text) == "no error") {
                const std::string saved = sceneText(sceneOf(text));
                QCOMPARE(sceneText(sceneOf(saved)), saved);
                ++accepted;
            }
        }
        QVERIFY(accepted > 100);
    }
};

CAROM_TEST(SceneRefusalTest);

}  // namespace carom::test

#include "scene_refusal_test.moc"
