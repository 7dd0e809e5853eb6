#include "app/playback/speaker.h"

#include <cstring>

#include <QTemporaryDir>
#include <QTest>

#include "tests/support/registry.h"

namespace carom::test {

/// SDL's disk driver writes what would be heard to a file.
class SpeakerTest : public QObject {
    Q_OBJECT

    static QString besideTheSounds() { return CAROM_SOURCE_DIR "/tests/fixtures/sounds/level.carom"; }

    /// The highest sample on the left and on the right, in the first quarter of a second of the cue.
    static Vec2 peaksOf(const look::SoundCue& cue) {
        constexpr qint64 frameBytes = 2 * sizeof(float);
        const QTemporaryDir folder;
        QFile output(folder.filePath("out.raw"));
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", output.fileName().toLocal8Bit());
        {
            Speaker speaker;
            const bool plays = speaker.play(cue, besideTheSounds()).isEmpty();
            const qint64 end = output.size() + frameBytes * look::sampleRate / 4;
            if (!plays || !QTest::qWaitFor([&] { return output.size() > end; }, 60'000)) {
                return {};
            }
        }
        const QByteArray bytes = output.open(QIODevice::ReadOnly) ? output.readAll() : QByteArray();
        Vec2 peaks;
        for (qsizetype at = 0; at + frameBytes <= bytes.size(); at += frameBytes) {
            std::array<float, 2> frame{};
            std::memcpy(frame.data(), bytes.constData() + at, sizeof frame);
            peaks = {std::max<double>(peaks.x, std::abs(frame[0])), std::max<double>(peaks.y, std::abs(frame[1]))};
        }
        return peaks;
    }

private Q_SLOTS:
    void cleanup() { qputenv("SDL_AUDIODRIVER", "dummy"); }

    void aSoundHasItsVolumeAndItsSide() {
        // The knock peaks at 0.75, and the speaker keeps 0.6 of that.
        QVERIFY(distance(peaksOf({"knock", 0.5, 0.5}), {0.1125, 0.225}) < 0.005);
    }

    void playsADesignersFiles() {
        for (const char* name : {"tone.wav", "tone.ogg", "tone.mp3"}) {
            // Each is a sine that peaks at a half.
            QVERIFY2(distance(peaksOf({name}), {0.3, 0.3}) < 0.06, name);
        }
    }

    void saysWhyNothingIsHeard() {
        QVERIFY(Speaker().play({"gone.wav"}, besideTheSounds()).endsWith("sounds/gone.wav is missing."));
        QVERIFY(Speaker().play({"../version-1.carom"}, besideTheSounds()).contains("is not a WAV"));
        qputenv("SDL_AUDIODRIVER", "absent");
        QCOMPARE(Speaker().play({"tick"}, {}), "There is no sound device.");
    }

    void twoSpeakersShareTheDevice() {
        Speaker speaker;
        for (int i = 0; i < 40; ++i) {
            QCOMPARE(speaker.play({"win"}, {}), "");
        }
        QCOMPARE(Speaker().play({"tick"}, {}), "");
        QCOMPARE(speaker.play({"tone.ogg"}, besideTheSounds()), "");
    }
};

CAROM_TEST(SpeakerTest);

}  // namespace carom::test

#include "speaker_test.moc"
