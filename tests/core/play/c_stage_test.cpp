#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <set>

#include <QTest>

#include <carom/stage.h>

#include "tests/support/registry.h"

namespace carom::test {
namespace {

constexpr std::string_view levelToStage = R"({"format": "carom", "version": 2, "world": {"gravity": [0, 0]},
  "game": {"title": "Title", "next": "more.carom"},
  "walls": [{"id": 1, "points": [[100, -50], [100, 50]], "score": 7, "look": {"sound": "hit.wav"}}],
  "balls": [{"id": 2, "position": [0, 0], "velocity": [180, 0], "radius": 10, "puttSpeed": 0}],
  "art": [{"id": 4, "center": [0, 30], "radius": 9, "look": {"picture": "nine.png!"}}],
  "rules": [{"id": 3, "when": "press", "of": "action", "do": [{"action": "win"}]}]})";

struct StagedLevel {
    StagedLevel() {
        carom_level* level = nullptr;
        carom_stage* made = nullptr;
        carom_level_parse(levelToStage.data(), levelToStage.size(), nullptr, &level);
        carom_stage_new(level, nullptr, nullptr, &made);
        stage.reset(made);
        carom_level_free(level);
    }

    void press(int key) const {
        carom_stage_set_key(stage.get(), key, 1);
        carom_stage_set_key(stage.get(), key, 0);
    }

    std::unique_ptr<carom_stage, decltype(&carom_stage_free)> stage{nullptr, carom_stage_free};
};

/// Walks a frame by the header's grammar alone.
struct WalkedFrame {
    WalkedFrame(carom_stage* stage, const std::vector<double>& kept) {
        std::uint32_t size = 0;
        carom_stage_draw(stage, kept.data(), static_cast<std::uint32_t>(kept.size()), &at, &size);
        const double* end = at + size;
        ++at;
        for (int sprites = take(); sprites > 0; --sprites) {
            const double key = *at;
            at += 8;
            const int length = take();
            const double* next = at + length;
            const bool isSent = length > 0;
            (isSent ? sent : leftOut).insert(key);
            at += isSent ? 4 : 0;
            for (int marks = isSent ? take() : 0; marks > 0; --marks) {
                walkMark();
            }
            isWhole = isWhole && at == next;
        }
        isWhole = isWhole && at == end;
    }

    int take() { return static_cast<int>(*at++); }

    void walkMark() {
        const int kind = take();
        at += std::array{15, 7, 11}.at(static_cast<std::size_t>(kind));
        for (int verbs = kind == CAROM_MARK_WORDS ? 0 : take(); verbs > 0; --verbs) {
            const auto verb = static_cast<std::size_t>(take());
            at += std::array{2, 2, 6, 0}.at(verb);
        }
        if (kind != CAROM_MARK_SHAPE) {
            std::string text(static_cast<std::size_t>(take()), ' ');
            std::memcpy(text.data(), at, text.size());
            at += (text.size() + 7) / 8;
            texts.insert(text);
        }
    }

    const double* at = nullptr;
    bool isWhole = true;
    std::multiset<double> sent;
    std::multiset<double> leftOut;
    std::set<std::string> texts;
};

}  // namespace

class CStageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sendsALastingDrawingOnlyToAPainterThatLacksIt() {
        const StagedLevel level;
        WalkedFrame first(level.stage.get(), {});
        QVERIFY(first.isWhole && first.texts.contains("Title") && first.texts.contains("nine.png!"));
        first.sent.erase(0);
        const std::vector<double> keys(first.sent.begin(), first.sent.end());
        QVERIFY(!keys.empty() && std::ranges::adjacent_find(keys) == keys.end());

        const WalkedFrame second(level.stage.get(), keys);
        QVERIFY(second.isWhole && second.texts.contains("Title") && !second.leftOut.empty());
        QVERIFY(std::ranges::find_first_of(keys, second.sent) == keys.end());
    }

    void playsAGameAndAsksForTheNextLevel() {
        const StagedLevel level;
        carom_stage* stage = level.stage.get();
        level.press(CAROM_KEY_CONFIRM);
        for (int frame = 0; frame < 16; ++frame) {
            QCOMPARE(carom_stage_advance(stage, 0.0625), CAROM_OK);
        }
        carom_progress progress{};
        carom_stage_progress(stage, &progress);
        QVERIFY(progress.phase == CAROM_PHASE_PLAYING && progress.score == 7 && std::abs(progress.time - 1) < 1e-9);
        carom_sound sound{};
        carom_stage_take_sound(stage, &sound);
        QCOMPARE(sound.name, "hit.wav");
        carom_stage_take_sound(stage, &sound);
        QVERIFY(!sound.name);

        level.press(CAROM_ACTION);
        carom_stage_advance(stage, 0.0625);
        level.press(CAROM_KEY_MUTE);
        level.press(CAROM_KEY_CONFIRM);
        for (const int expected : {CAROM_REQUEST_KEEP_PREFERENCES, CAROM_REQUEST_NEXT_LEVEL, CAROM_REQUEST_NONE}) {
            std::int32_t request = -1;
            carom_stage_take_request(stage, &request);
            QCOMPARE(request, expected);
        }
    }

    void refusesBadArguments() {
        const StagedLevel level;
        carom_stage* stage = level.stage.get();
        carom_stage* none = stage;
        const double* frame = nullptr;
        std::uint32_t size = 0;
        for (const carom_status status :
             {carom_stage_new(nullptr, nullptr, nullptr, &none), carom_stage_pause(nullptr),
              carom_stage_set_key(stage, CAROM_KEYS, 1), carom_stage_advance(stage, -1),
              carom_stage_resize(stage, 0, 10), carom_stage_point(stage, 4, 0, 0, CAROM_MOUSE, 0),
              carom_stage_point(stage, CAROM_POINTER_UP, std::nan(""), 0, CAROM_MOUSE, 0),
              carom_stage_draw(stage, nullptr, 1, &frame, &size), carom_stage_summary(stage, nullptr)}) {
            QCOMPARE(status, CAROM_BAD_ARGUMENT);
        }
        QVERIFY(!none);
    }
};

CAROM_TEST(CStageTest);

}  // namespace carom::test

#include "c_stage_test.moc"
