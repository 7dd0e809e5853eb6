#include <QDir>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTest>
#include <QTextBlock>
#include <QToolButton>
#include <QTreeWidget>

#include "app/features/help/manual_view.h"
#include "app/features/help/manual_window.h"
#include "app/features/help/shortcut_list.h"
#include "app/shell/commands.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/support/registry.h"

namespace carom::test {

class HelpTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowFixture> editor_;
    ManualWindow* manual_ = nullptr;
    ManualView* view_ = nullptr;

    QString topLine() const { return view_->cursorForPosition({30, 14}).block().text(); }

    /// Each run of one format on the page, with its position.
    std::vector<std::pair<int, QTextCharFormat>> runs() const {
        std::vector<std::pair<int, QTextCharFormat>> all;
        for (QTextBlock block = view_->document()->begin(); block.isValid(); block = block.next()) {
            for (auto at = block.begin(); !at.atEnd(); ++at) {
                all.emplace_back(at.fragment().position(), at.fragment().charFormat());
            }
        }
        return all;
    }

    static QStringList shownRows(QWidget& window) {
        QStringList rows;
        for (QTreeWidgetItemIterator at(window.findChild<QTreeWidget*>()); *at; ++at) {
            if (!(*at)->isHidden()) {
                rows << ((*at)->text(0) + ' ' + (*at)->text(1)).trimmed();
            }
        }
        return rows;
    }

private Q_SLOTS:
    void initTestCase() {
        editor_ = std::make_unique<WindowFixture>();
        QVERIFY(editor_->press(Qt::Key_F1));
        manual_ = editor_->window().findChild<ManualWindow*>();
        QVERIFY(manual_ && manual_->isWindow() && QTest::qWaitForWindowExposed(manual_));
        view_ = manual_->findChild<ManualView*>();
    }
    void cleanupTestCase() { editor_.reset(); }

    void theManualStartsWithTheTutorialAndListsTheUsersPages() {
        QCOMPARE(view_->place(), QUrl("tutorial.md"));
        const QStringList rows = shownRows(*manual_);
        QVERIFY(rows.contains("Drawing") && rows.contains("Snapping") && !rows.contains("Architecture"));
    }

    void everyLinkOfEveryPageArrivesAndEveryPictureFits() {
        manual_->resize(700, 400);
        QTRY_VERIFY(view_->width() < 700);
        QSet<QUrl> links;
        int pictures = 0;
        for (const QString& page : QDir(CAROM_SOURCE_DIR "/docs").entryList({"*.md"})) {
            view_->follow(page);
            QCOMPARE(view_->document()->begin().blockFormat().headingLevel(), 1);
            for (const auto& [position, format] : runs()) {
                const QString link = format.anchorHref();
                links << QUrl(link.startsWith('#') ? page + link : link);
                if (const QTextImageFormat picture = format.toImageFormat(); picture.isValid()) {
                    const QImage file(CAROM_SOURCE_DIR "/docs/" + picture.name());
                    QVERIFY2(picture.width() > 0 && picture.width() < view_->viewport()->width(),
                             qPrintable(picture.name()));
                    QVERIFY(std::abs(picture.height() - picture.width() * file.height() / file.width()) <= 1);
                    ++pictures;
                }
            }
        }
        links.remove({});
        QVERIFY(pictures > 5 && links.size() > 20);
        const QRegularExpression notLetters("[^a-z0-9]");
        for (const QUrl& link : links) {
            QVERIFY2(link.isRelative() && QFile::exists(CAROM_SOURCE_DIR "/docs/" + link.path()),
                     qPrintable(link.toString()));
            if (link.hasFragment()) {
                view_->follow(link);
                QCOMPARE(view_->textCursor().block().text().toLower().remove(notLetters),
                         link.fragment().remove(notLetters));
                QVERIFY2(view_->viewport()->rect().contains(view_->cursorRect()), qPrintable(link.toString()));
            }
        }
    }

    void aClickFollowsALinkAndBackReturnsToTheLine() {
        view_->follow(QUrl("drawing.md#tools"));
        QCOMPARE(topLine(), "Tools");
        const auto all = runs();
        const auto link = std::ranges::find(all, "#nodes", [](const auto& run) { return run.second.anchorHref(); });
        QVERIFY(link != all.end());
        QTextCursor cursor(view_->document());
        cursor.setPosition(link->first + 2);
        QTest::mouseClick(view_->viewport(), Qt::LeftButton, {}, view_->cursorRect(cursor).center());
        QCOMPARE(topLine(), "Nodes");
        QCOMPARE(manual_->findChild<QTreeWidget*>()->currentItem()->text(0), "Nodes");
        manual_->findChild<QToolButton*>("manual-back")->click();
        QCOMPARE(topLine(), "Tools");
        manual_->findChild<QToolButton*>("manual-forward")->click();
        QCOMPARE(topLine(), "Nodes");
        QTest::mouseClick(view_->viewport(), Qt::BackButton);
        QCOMPARE(topLine(), "Tools");
    }

    void aSearchFindsThePassageAndMarksItsWords() {
        auto* field = manual_->findChild<QLineEdit*>();
        QTest::keyClicks(field, "DIAMOND snapped");
        QCOMPARE(shownRows(*manual_), QStringList({"Drawing", "Snapping"}));
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(view_->place(), QUrl("drawing.md#snapping"));
        QCOMPARE(view_->extraSelections().constFirst().cursor.selectedText(), "Diamond");
        QTest::keyClicks(field, "zz");
        QVERIFY(shownRows(*manual_).isEmpty() && manual_->findChild<QWidget*>("no-passage")->isVisible());
    }

    void aSearchPutsTheExactPhraseFirst() {
        auto* field = manual_->findChild<QLineEdit*>();
        field->clear();
        const QStringList contents = shownRows(*manual_);
        QTest::keyClicks(field, "frame end");
        QTest::keyClick(field, Qt::Key_Return);
        QVERIFY(view_->toPlainText().contains("frame end"));
        QVERIFY(view_->toPlainText().startsWith(shownRows(*manual_).constFirst()));
        field->clear();
        QCOMPARE(shownRows(*manual_), contents);
    }

    void theShortcutsAreThoseOfTheMenus() {
        MainWindow& window = editor_->window();
        addCommand(*window.menuBar()->actions().constFirst()->menu(), "polish", "&Polish...", {Qt::ALT | Qt::Key_F12});
        window.findChild<QAction*>("help-shortcuts")->trigger();
        auto* list = window.findChild<ShortcutList*>();
        const QString all = shownRows(*list).join('\n');
        for (const QAction* action : window.findChildren<QAction*>()) {
            if (!action->shortcut().isEmpty() && action->isVisible()) {
                QVERIFY2(all.contains(commandName(*action) + ' ' + commandKeys(*action)), qPrintable(action->text()));
            }
        }
        QVERIFY(all.contains("Hide Panels F12   ·   Tab"));
        list->findChild<QLineEdit*>()->setText("alt+f12");
        QCOMPARE(shownRows(*list), QStringList({"File", "Polish Alt+F12"}));
        list->findChild<QLineEdit*>()->setText("snapping ctrl");
        QCOMPARE(shownRows(*list), QStringList({"Drawing", "Invert snapping Hold Ctrl"}));
    }
};

CAROM_TEST(HelpTest);

}  // namespace carom::test

#include "help_test.moc"
