#include <QTest>

#include "core/io/custom_properties.h"
#include "core/text/number_text.h"
#include "tests/support/registry.h"

using namespace carom;

class TypedTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void arithmeticFollowsTheUsualRules() {
        QVERIFY(evaluateArithmetic("2 + 3*4") == 14);
        QVERIFY(evaluateArithmetic("(640-20)/2") == 310);
        QVERIFY(evaluateArithmetic("8-2-1") == 5 && evaluateArithmetic("8/2/2") == 2);
        QVERIFY(evaluateArithmetic("+2*-1e-3") == -0.002);
        QVERIFY(evaluateArithmetic("0.30000000000000004") == 0.1 + 0.2);
        for (const char* bad : {"", "1+", "(1", "1)", "1 2", "1/0", "1/(1/0)", "nan", "1e999", "2px"}) {
            QVERIFY2(!evaluateArithmetic(bad), bad);
        }
        QVERIFY(!evaluateArithmetic(std::string(1'000'000, '(')));
    }

    void propertiesKeepOrderAndSpelling() {
        const std::string text = R"({"z": 1.50, "a": [12345678901234567890, {"b": null}], "y": "x"})";
        QVERIFY(joinProperties(*splitProperties(text)) == text);
        QVERIFY(!splitProperties("[1]"));
        QVERIFY(joinProperties({}).empty());
    }

    void aValueIsTextUnlessItIsJson() {
        QVERIFY(jsonOfTyped("1.50") == "1.50" && jsonOfTyped("[1,2]") == "[1, 2]");
        QVERIFY(jsonOfTyped("007") == R"("007")" && jsonOfTyped("5 /* 5 */") == R"("5 /* 5 */")");
        QVERIFY(jsonOfTyped(std::string(30, '[') + std::string(30, ']')).starts_with('"'));
        QVERIFY(typedOfJson(R"("red")") == "red");
        for (const char* json : {R"("5")", R"("true")", R"("")", R"("a\nb")", "false"}) {
            QVERIFY2(jsonOfTyped(typedOfJson(json)) == json, json);
        }
    }
};

CAROM_TEST(TypedTextTest);
#include "typed_text_test.moc"
