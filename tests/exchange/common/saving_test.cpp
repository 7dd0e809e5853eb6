#include "app/base/saving.h"

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

#include <QTemporaryDir>
#include <QTest>

#include "core/scene/limits.h"
#include "core/scene/validation.h"
#include "tests/core/io/io_fixtures.h"
#include "tests/support/registry.h"

namespace carom::test {

namespace fs = std::filesystem;

class SavingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> scratch_;
    fs::path folder_;
    fs::path file_;

    QString saveError() const {
        return errorOf([&] { writeWholeFile(file_, std::string(5000, 'x')); });
    }
    bool oldFileStandsAlone() const {
        return readWholeFile(file_) == "old" && std::distance(fs::directory_iterator(folder_), {}) == 1;
    }

private Q_SLOTS:
    void init() {
        folder_ = scratch_.emplace().path().toStdString();
        file_ = folder_ / "é level.carom";
        writeWholeFile(file_, "old");
    }

    void aFullDiskLeavesTheOldFileWhole() {
        rlimit before{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &before), 0);
        const rlimit small{1000, before.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const QString error = saveError();
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
        QCOMPARE(error.toStdString(), "Cannot save " + file_.string() + ": " + std::generic_category().message(EFBIG));
        QVERIFY(oldFileStandsAlone());
    }

    void refusesAReadOnlyFile() {
        fs::permissions(file_, fs::perms::owner_read);
        QVERIFY(saveError().endsWith("the file is read-only"));
        QVERIFY(oldFileStandsAlone());
    }

    void aReadOnlyFolderLeavesTheOldFileWhole() {
        fs::permissions(file_, static_cast<fs::perms>(0666));
        fs::permissions(folder_, static_cast<fs::perms>(0555));
        // Root may write to any folder.
        constexpr uid_t nobody = 65534;
        const uid_t user = geteuid();
        QCOMPARE(seteuid(user == 0 ? nobody : user), 0);
        const QString error = saveError();
        QCOMPARE(seteuid(user), 0);
        fs::permissions(folder_, fs::perms::owner_all);
        QVERIFY(error.startsWith("Cannot save"));
        QVERIFY(oldFileStandsAlone());
    }

    void keepsPermissions() {
        const auto mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
        fs::permissions(file_, mode);
        writeWholeFile(file_, "new");
        QCOMPARE(fs::status(file_).permissions(), mode);
        QCOMPARE(readWholeFile(file_), "new");
    }

    void writesThroughLinks() {
        for (const fs::path& target : {file_.filename(), fs::path("not yet there")}) {
            const fs::path link = folder_ / ("to " + target.string());
            fs::create_symlink(target, link);
            writeWholeFile(link, "new");
            QVERIFY(fs::is_symlink(link));
            QCOMPARE(readWholeFile(folder_ / target), "new");
        }
    }

    void neverSavesWhatItCouldNotRead() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("level.carom").toStdString();
        const Scene good = sceneOf(everyKeyText());
        QVERIFY(!findSceneFault(good));
        saveScene(good, path);
        Scene bad = good;
        bad.balls.edit(4).position.x = infinity;
        QCOMPARE(findSceneFault(bad).value_or(""), R"(balls[0].position[0]: "inf" is not a finite number)");
        QVERIFY(errorOf([&] { saveScene(bad, path); }).contains("level.carom: balls[0].position[0]"));
        QCOMPARE(loadScene(path).scene, good);
    }

    void refusesALoopOfLinks() {
        fs::create_symlink("loop", folder_ / "loop");
        QVERIFY(errorOf([&] { writeWholeFile(folder_ / "loop", "new"); }).startsWith("Cannot save"));
        QVERIFY(fs::is_symlink(folder_ / "loop"));
    }

    void namesWhatIsInTheWay() {
        QVERIFY(errorOf([&] { readWholeFile(folder_); }).endsWith("it is a folder"));
        QVERIFY(errorOf([&] { writeWholeFile(folder_, ""); }).endsWith("it is a folder"));
        QVERIFY(errorOf([&] { readWholeFile(folder_ / "absent"); }).contains("absent: "));
        QVERIFY(errorOf([&] { writeWholeFile(folder_ / "absent" / "file", ""); }).contains("absent/file: "));
        fs::resize_file(file_, limits::fileBytes + 1);
        QVERIFY(errorOf([&] { readWholeFile(file_); }).endsWith("larger than the limit of 256 MB"));
    }
};

CAROM_TEST(SavingTest);

}  // namespace carom::test

#include "saving_test.moc"
