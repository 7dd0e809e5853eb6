#include "app/features/problems/problems_panel.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "app/base/analysis_words.h"
#include "app/document/document.h"
#include "app/document/image_path.h"
#include "app/widgets/panel_parts.h"

namespace carom {

ProblemWatch::ProblemWatch(const Document& document, QObject* parent)
    : QObject(parent),
      document_(document),
      checkJob_([this](Worker& worker) { startCheck(worker); }),
      shotJob_([this](Worker& worker) { startShots(worker); }) {
    // A gesture passes through many faults on its way, so only its end is checked.
    connect(&document, &Document::sceneChanged, this, [this] {
        if (!document_.isPreviewing()) {
            followScene();
        }
    });
    connect(&document, &Document::previewEnded, this, &ProblemWatch::followScene);
    const auto restart = [this] {
        check_ = {};
        pinnedShots_.clear();
        ++revision_;
        for (PanelJob* job : {&checkJob_, &shotJob_}) {
            job->setActive(false);
            job->setActive(true);
        }
        Q_EMIT changed();
    };
    connect(&document, &Document::sceneReset, this, restart);
    restart();
}

std::size_t ProblemWatch::count() const {
    const auto fails = [](const PinnedShot& shot) { return shot.verdict.kind != Verdict::Kind::Met; };
    return check_.problems.size() + check_.unlisted + std::ranges::count_if(pinnedShots_, fails);
}

void ProblemWatch::followScene() {
    ++revision_;
    checkJob_.invalidate();
    shotJob_.invalidate();
}

void ProblemWatch::startCheck(Worker& worker) {
    const auto findProblems = [scene = document_.committedScene()](const std::stop_token& stop) {
        return checkSceneAt(scene, {}, stop);
    };
    worker.start(findProblems, [this, revision = revision_](LevelCheck check) {
        check_ = std::move(check);
        checked_ = revision;
        Q_EMIT changed();
    });
}

void ProblemWatch::startShots(Worker& worker) {
    worker.start(
        [scene = document_.committedScene()](const std::stop_token& stop) {
            std::vector<PinnedShot> shots;
            for (const Verdict& verdict : runExpectations(scene, scene.expect, stop)) {
                shots.push_back({scene.expect[shots.size()], verdict});
            }
            return shots;
        },
        [this, revision = revision_](std::vector<PinnedShot> shots) {
            pinnedShots_ = std::move(shots);
            shot_ = revision;
            Q_EMIT changed();
        });
}

namespace {

constexpr int remedyColumn = 1;
constexpr int markColumn = 2;

/// A tree measures its rows without a width, and so would never wrap a sentence.
class ProblemSentenceDelegate : public QStyledItemDelegate {
public:
    explicit ProblemSentenceDelegate(QTreeView& tree) : QStyledItemDelegate(&tree), tree_(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem sized = option;
        sized.rect = {0, 0, tree_.columnWidth(index.column()), 1};
        return QStyledItemDelegate::sizeHint(sized, index) + QSize(0, 8);
    }

private:
    const QTreeView& tree_;
};

}  // namespace

ProblemsPanel::ProblemsPanel(Document& document, const ProblemWatch& watch, QWidget* parent)
    : QTreeWidget(parent), document_(document), watch_(watch) {
    setUpPanelList(*this, 3, tr("Problems"));
    setAlternatingRowColors(true);
    setUniformRowHeights(false);
    setWordWrap(true);
    setItemDelegateForColumn(0, new ProblemSentenceDelegate(*this));
    // The rows' heights follow the width that their sentences have.
    connect(header(), &QHeaderView::sectionResized, this, &ProblemsPanel::scheduleDelayedItemsLayout);
    claimKey(*this, Qt::Key_Delete, [this] {
        if (shotAt(currentIndex().row())) {
            click(remedyColumn);
        }
    });
    claimKey(*this, Qt::Key_F2, [this] { renameCurrent(); });
    connect(&watch, &ProblemWatch::changed, this, &ProblemsPanel::refresh);
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* /*row*/, int column) { click(column); });
}

void ProblemsPanel::setActive(bool active) {
    active_ = active;
    refresh();
}

const Problem* ProblemsPanel::currentProblem() const {
    const int row = selectedItems().empty() ? -1 : currentIndex().row();
    return row >= 0 && row < std::ssize(watch_.check().problems) ? &watch_.check().problems[row] : nullptr;
}

const ProblemWatch::PinnedShot* ProblemsPanel::shotAt(int row) const {
    const std::ptrdiff_t index = row - std::ssize(watch_.check().problems);
    return index >= 0 && index < std::ssize(watch_.pinnedShots()) ? &watch_.pinnedShots()[index] : nullptr;
}

const std::pair<Problem, std::size_t>* ProblemsPanel::meantAt(int row) const {
    const std::ptrdiff_t index = row - std::ssize(watch_.check().problems) - std::ssize(watch_.pinnedShots());
    return index >= 0 && index < std::ssize(watch_.check().meant) ? &watch_.check().meant[index] : nullptr;
}

bool ProblemsPanel::toggleMeant() {
    Scene scene = document_.committedScene();
    const auto* meant = selectedItems().empty() ? nullptr : meantAt(currentIndex().row());
    // A list that is older than the scene may name a mark that has moved, or a fault that has one already.
    if (!watch_.isChecked() || (!meant && !currentProblem())) {
        return false;
    }
    if (meant) {
        scene.meant.erase(scene.meant.begin() + static_cast<std::ptrdiff_t>(meant->second));
    } else {
        scene.meant.push_back(markOf(*currentProblem()));
    }
    document_.apply(meant ? tr("Unmark Fault") : tr("Mark Fault as Meant"), scene);
    return true;
}

void ProblemsPanel::renameCurrent() {
    const ProblemWatch::PinnedShot* shown = shotAt(currentIndex().row());
    if (!shown) {
        return;
    }
    const Expectation pin = shown->entry;
    bool isTaken = false;
    const QString name = QInputDialog::getText(this, tr("Rename Pin"), tr("Name:"), QLineEdit::Normal,
                                               QString::fromStdString(pin.name), &isTaken);
    Scene scene = document_.committedScene();
    if (const auto found = std::ranges::find(scene.expect, pin); isTaken && found != scene.expect.end()) {
        found->name = name.trimmed().toStdString();
        document_.apply(tr("Rename Pin"), scene);
    }
}

bool ProblemsPanel::showNext() {
    const auto rows = static_cast<int>(watch_.check().problems.size() + watch_.pinnedShots().size());
    const int from = selectedItems().empty() ? -1 : currentIndex().row();
    for (int step = 1; step <= rows; ++step) {
        const int row = (from + step) % rows;
        if (!shotAt(row) || shotAt(row)->verdict.kind != Verdict::Kind::Met) {
            setCurrentItem(topLevelItem(row));
            showCurrent();
            return true;
        }
    }
    return false;
}

bool ProblemsPanel::fixCurrent() {
    const Problem* problem = currentProblem();
    const std::optional<Scene> fixed = problem ? withFix(document_.committedScene(), *problem) : std::nullopt;
    if (fixed) {
        document_.apply(AnalysisWords::fix(*problem), *fixed);
    }
    return fixed.has_value();
}

void ProblemsPanel::showCurrent() {
    Q_EMIT marksChanged();
    if (const Problem* problem = currentProblem()) {
        Q_EMIT problemChosen(*problem);
        if (problem->escape) {
            Q_EMIT shotChosen(entryOf(document_.committedScene(), *problem->escape));
        }
    } else if (const ProblemWatch::PinnedShot* shot = shotAt(currentIndex().row())) {
        shot->entry.wins ? Q_EMIT gameChosen(shot->entry.inputs) : Q_EMIT shotChosen(shot->entry);
    } else if (const auto* meant = meantAt(currentIndex().row())) {
        Q_EMIT problemChosen(meant->first);
    }
}

void ProblemsPanel::click(int column) {
    const ProblemWatch::PinnedShot* shot = shotAt(currentIndex().row());
    if (column == markColumn && shot) {
        renameCurrent();
    } else if (column == markColumn) {
        toggleMeant();
    } else if (column == remedyColumn && shot) {
        Scene scene = document_.committedScene();
        std::erase(scene.expect, shot->entry);
        document_.apply(shot->entry.wins ? tr("Unpin Game") : tr("Unpin Shot"), scene);
    } else if (column != remedyColumn || !fixCurrent()) {
        showCurrent();
    }
}

void ProblemsPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click(remedyColumn);
        return;
    }
    if (event->key() == Qt::Key_Space) {
        Q_EMIT playRequested();
        return;
    }
    const QModelIndex before = currentIndex();
    QTreeWidget::keyPressEvent(event);
    if (currentIndex().row() != before.row()) {
        showCurrent();
    }
}

void ProblemsPanel::refresh() {
    // A row that is still there stays chosen, so that a fault can be watched while it is mended by hand.
    const int chosenRow = selectedItems().empty() ? -1 : currentIndex().row();
    const int rowsBefore = topLevelItemCount();
    const int scrolled = verticalScrollBar()->value();
    clear();
    if (active_) {
        const AnalysisWords words(document_.committedScene());
        for (const Problem& problem : watch_.check().problems) {
            const QString escape = words.escape(problem);
            addRow("problem", words.problem(problem) + (escape.isEmpty() ? QString() : ". " + escape),
                   problem.hasFix ? AnalysisWords::fix(problem) : QString(), tr("It Is Meant"));
        }
        for (const auto& [entry, verdict] : watch_.pinnedShots()) {
            addRow(verdict.kind == Verdict::Kind::Met ? "shot-holds" : "shot-fails", words.verdict(entry, verdict),
                   tr("Unpin"), tr("Rename"));
        }
        for (const auto& [problem, mark] : watch_.check().meant) {
            addRow("shot-holds", tr("Meant: %1").arg(words.problem(problem)), {}, tr("Unmark"));
        }
        if (watch_.check().unlisted > 0) {
            addRow({}, tr("Further faults that are not listed: %L1").arg(watch_.check().unlisted), {}, {});
        }
    }
    if (chosenRow >= 0 && topLevelItemCount() == rowsBefore) {
        setCurrentItem(topLevelItem(chosenRow));
    }
    resizeColumnToContents(remedyColumn);
    resizeColumnToContents(markColumn);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    Q_EMIT marksChanged();
}

void ProblemsPanel::addRow(const QString& icon, const QString& text, const QString& remedy, const QString& mark) {
    auto* row = new QTreeWidgetItem(this, {text, remedy, mark});
    row->setIcon(0, icon.isEmpty() ? QIcon() : QIcon(":/icons/" + icon + ".svg"));
    row->setToolTip(0, "<p>" + text.toHtmlEscaped() + "</p>");
    QFont link = font();
    link.setUnderline(true);
    for (const int column : {remedyColumn, markColumn}) {
        row->setFont(column, link);
        row->setForeground(column, palette().link());
    }
}

void ProblemsPanel::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        QString allClear = document_.committedScene().world.open
                               ? tr("No gaps, overlaps, doubled walls or narrow slots. Leaks are not sought "
                                    "while Check > Level Is Open is on.")
                               : tr("No leaks, gaps, overlaps, doubled walls or narrow slots.");
        if (!document_.committedScene().rules.empty()) {
            allClear += ' ' + tr("No dead rules or loops.");
        }
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         watch_.isSettled() ? allClear : tr("Checking…"));
    }
}

}  // namespace carom

#include "moc_problems_panel.cpp"
