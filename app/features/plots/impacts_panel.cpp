#include "app/features/plots/impacts_panel.h"

#include <cmath>
#include <numbers>

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTableView>

#include "app/base/csv_writer.h"
#include "app/base/saving.h"
#include "app/document/document.h"
#include "app/playback/bounce_numbers.h"
#include "app/playback/frame.h"
#include "app/playback/playback.h"
#include "app/widgets/messages.h"
#include "app/widgets/panel_parts.h"

namespace carom {

namespace {

void addImpactRow(CsvWriter& writer, const Impact& impact, const ImpactRow& row) {
    writer.addRow(impact.time, row.frame, impact.ball, row.ballName, impact.other, row.wallName, impact.position,
                  row.speedIn, row.speedOut, row.angleIn, row.angleOut, impact.bounce(), impact.friction(),
                  row.energyKept, impact.otherIsBall ? "ball" : "wall", impact.otherVelocity);
}

}  // namespace

ImpactRow describeImpact(const Timeline& timeline, const Impact& impact) {
    const Scene& scene = timeline.sceneAt(impact.time);
    const auto nameOf = [&](Id id) {
        const Object* object = scene.findObject(id);
        if (object) {
            return object->name;
        }
        // With several launchers, an impact does not tell whose ball it is.
        const std::string kind = scene.launchers.size() == 1 ? (*scene.launchers.begin()).ball.name : std::string();
        return kind.empty() ? kind : kind + ' ' + std::to_string(id);
    };
    const BounceNumbers numbers = BounceNumbers::of(impact, scene.world.frameRate);
    return {.frame = FrameGrid{scene.world.frameRate}.frameAt(impact.time),
            .ballName = nameOf(impact.ball),
            .wallName = nameOf(impact.other),
            .speedIn = length(impact.velocityIn),
            .speedOut = length(impact.velocityOut),
            .angleIn = numbers.angleIn,
            .angleOut = numbers.angleOut.value_or(0),
            .energyKept = numbers.energyKept};
}

ImpactList ImpactLog::first(std::size_t most, const std::stop_token& stop) const {
    return impactsBetween(timeline, std::nextafter(from, -1.0), to, filter, most, stop);
}

std::optional<std::string> ImpactLog::csv(std::size_t most, const std::stop_token& stop) const {
    std::string text;
    CsvWriter writer(
        "time,frame,ball,ball_name,wall,wall_name,x,y,speed_in,speed_out,angle_in,angle_out,bounce,friction,"
        "energy_kept,other_kind,surface_vx,surface_vy",
        [&text](std::string_view block) { text += block; });
    std::size_t count = 0;
    // Lines are written as the impacts go by, so that they need not be kept. Only one too many is let through.
    ImpactLog overflow = *this;
    overflow.filter = [&](const Impact& impact) {
        if ((!filter || filter(impact)) && ++count <= most) {
            addImpactRow(writer, impact, describeImpact(timeline, impact));
        }
        return count > most;
    };
    if (overflow.first(0, stop).truncated || stop.stop_requested()) {
        return std::nullopt;
    }
    writer.flush();
    return text;
}

namespace {

QVariant impactColumnAlignment(int column) {
    // The time keeps to the left too, or it would run into the names.
    const bool isLeft = column <= ImpactTableModel::Names;
    return static_cast<int>(Qt::AlignVCenter | (isLeft ? Qt::AlignLeft : Qt::AlignRight));
}

/// Two lines to a cell, so that all of an impact fits the column beside the canvas.
QString pairedCell(const QStringList& lines, int column) {
    return lines.mid(2 * qsizetype{column}, 2).join('\n');
}

}  // namespace

void ImpactTableModel::setImpacts(const Timeline& timeline, std::vector<Impact> impacts) {
    beginResetModel();
    timeline_ = timeline;
    impacts_ = std::move(impacts);
    endResetModel();
}

int ImpactTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(impacts_.size());
}

int ImpactTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : Energy + 1;
}

QVariant ImpactTableModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole && index.isValid()) {
        return pairedCell(cellsOf(impacts_.at(static_cast<std::size_t>(index.row()))), index.column());
    }
    return role == Qt::TextAlignmentRole ? impactColumnAlignment(index.column()) : QVariant();
}

QVariant ImpactTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::DisplayRole && orientation == Qt::Horizontal) {
        const QStringList titles{tr("Time (s)"),  tr("Frame"),      tr("Ball"),       tr("Hits"),
                                 tr("In (px/s)"), tr("Out (px/s)"), tr("Angle in"),   tr("Angle out"),
                                 tr("Bounce b"),  tr("Friction f"), tr("Energy kept")};
        return section == Energy ? titles.last().split(' ').join('\n') : pairedCell(titles, section);
    }
    if (role == Qt::SizeHintRole && orientation == Qt::Horizontal && section < Names) {
        return QSize(QFontMetrics(QFont()).horizontalAdvance("000.000000") + 4, 0);
    }
    return role == Qt::TextAlignmentRole ? impactColumnAlignment(section) : QVariant();
}

QStringList ImpactTableModel::cellsOf(const Impact& impact) const {
    const ImpactRow row = describeImpact(timeline_, impact);
    const auto fixed = [](double value, int decimals) { return QString::number(value, 'f', decimals); };
    const auto nameOf = [&](const std::string& name, Id id, bool isBall) {
        if (!name.empty()) {
            return QString::fromStdString(name);
        }
        if (!isBall) {
            return tr("Wall %1").arg(id);
        }
        return (timeline_.sceneAt(impact.time).balls.find(id) ? tr("Ball %1") : tr("Launched ball %1")).arg(id);
    };
    return {fixed(impact.time, 6),
            QString::number(row.frame),
            nameOf(row.ballName, impact.ball, true),
            nameOf(row.wallName, impact.other, impact.otherIsBall),
            fixed(row.speedIn, 2),
            fixed(row.speedOut, 2),
            tr("%1°").arg(fixed(row.angleIn, 1)),
            tr("%1°").arg(fixed(row.angleOut, 1)),
            fixed(impact.bounce(), 3),
            fixed(impact.friction(), 3),
            row.energyKept ? tr("%1%").arg(fixed(100 * *row.energyKept, 1)) : QString()};
}

ImpactsPanel::ImpactsPanel(const Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent),
      document_(document),
      playback_(playback),
      model_(new ImpactTableModel(this)),
      table_(new QTableView),
      onlySelected_(new QCheckBox(tr("Selection only"))),
      summary_(new QLabel),
      saveButton_(new QPushButton(tr("Save as CSV..."))),
      job_([this](Worker& worker) { compute(worker); }) {
    setUpTable();
    onlySelected_->setToolTip(tr("Lists only the impacts of the selected balls and walls."));
    onlySelected_->setFocusPolicy(Qt::TabFocus);
    saveButton_->setFocusPolicy(Qt::TabFocus);
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    fillPanel(this, {4, 4, 4, 4}, 4, {summary_, {table_, 1}, makeRow({{onlySelected_, 1}, saveButton_})});

    connect(saveButton_, &QPushButton::clicked, this, &ImpactsPanel::saveAs);
    connect(onlySelected_, &QCheckBox::toggled, &job_, &PanelJob::invalidate);
    const auto followSelection = [this] {
        if (onlySelected_->isChecked()) {
            job_.invalidate();
        }
    };
    connect(&document, &Document::selectionChanged, this, followSelection);
    connect(&playback, &Playback::launchedBallChanged, this, followSelection);
    connect(&playback, &Playback::timelineChanged, &job_, &PanelJob::invalidate);
    connect(&playback, &Playback::viewRangeChanged, &job_, &PanelJob::invalidate);
    connect(&playback, &Playback::timeChanged, this, &ImpactsPanel::highlightCurrent);
    connect(&playback, &Playback::impactReached, this, &ImpactsPanel::highlightCurrent);
}

void ImpactsPanel::saveAs() {
    const QFileInfo scene(document_.path());
    const QString name =
        tr("%1-impacts.csv").arg(document_.path().isEmpty() ? document_.displayName() : scene.completeBaseName());
    auto* dialog = new QFileDialog(this, tr("Save Impacts"), scene.dir().filePath(name), tr("CSV files (*.csv)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("csv");
    // The range as it is now, though playing may move it while the dialog is open.
    connect(dialog, &QFileDialog::fileSelected, this, [this, log = currentLog()](const QString& path) {
        if (const QString whole = withEnding(*this, path, {"csv"}); !whole.isEmpty()) {
            save(log, whole);
        }
    });
    dialog->open();
}

void ImpactsPanel::setUpTable() {
    table_->setModel(model_);
    table_->setAccessibleName(tr("Impacts"));
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setAlternatingRowColors(true);
    table_->setTabKeyNavigation(false);
    table_->setWordWrap(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setMinimumSectionSize(1);
    table_->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().lineSpacing() + 6);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setMinimumSectionSize(8 * fontMetrics().horizontalAdvance('0'));
    table_->horizontalHeader()->setResizeContentsPrecision(0);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(ImpactTableModel::Names, QHeaderView::Stretch);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ImpactsPanel::goToSelectedRow);
}

ImpactLog ImpactsPanel::currentLog() const {
    ImpactLog log{playback_.timeline(), playback_.viewFrom(), playback_.viewTo()};
    if (onlySelected_->isChecked()) {
        log.filter = [selection = playback_.selection()](const Impact& impact) {
            return selection.contains(impact.ball) || selection.contains(impact.other);
        };
    }
    return log;
}

void ImpactsPanel::compute(Worker& worker) {
    const ImpactLog log = currentLog();
    worker.start([log](const std::stop_token& stop) { return log.first(mostRows, stop); },
                 [this, log](ImpactList list) {
                     const QString summary =
                         list.truncated
                             ? tr("Only the first %L1 impacts from %2 s to %3 s. Zoom the timeline in to see the rest.")
                             : tr("Impacts from %2 s to %3 s: %L1");
                     summary_->setText(summary.arg(list.impacts.size()).arg(log.from).arg(log.to));
                     model_->setImpacts(log.timeline, std::move(list.impacts));
                     highlightCurrent();
                 });
}

void ImpactsPanel::goToSelectedRow() {
    const QModelIndexList rows = table_->selectionModel()->selectedRows();
    if (!following_ && !rows.empty()) {
        const QScopedValueRollback guard(following_, true);
        playback_.goToImpact(model_->impacts().at(static_cast<std::size_t>(rows.front().row())));
    }
}

void ImpactsPanel::highlightCurrent() {
    if (following_) {
        return;
    }
    const QScopedValueRollback guard(following_, true);
    const std::optional<Impact> current = playback_.currentImpact();
    const std::vector<Impact>& impacts = model_->impacts();
    const auto found = current ? std::ranges::find(impacts, *current) : impacts.end();
    if (found == impacts.end()) {
        table_->clearSelection();
    } else {
        table_->setCurrentIndex(model_->index(static_cast<int>(found - impacts.begin()), 0));
    }
}

void ImpactsPanel::save(const ImpactLog& log, const QString& path) {
    saveButton_->setEnabled(false);
    summary_->setText(tr("Saving %1...").arg(QFileInfo(path).fileName()));
    const auto write = [log, file = QFileInfo(path).filesystemFilePath()](const std::stop_token& stop) {
        return Worker::faultOf([&] {
            const std::optional<std::string> text = log.csv(mostSavedRows, stop);
            if (!text) {
                throw FileError(
                    tr("The range holds more than %L1 impacts. Zoom the timeline in, or list only the selection.")
                        .arg(mostSavedRows)
                        .toStdString());
            }
            writeWholeFile(file, *text);
        });
    };
    saver_.start(write, [this, path](const QString& failure) { finishSaving(path, failure); });
}

void ImpactsPanel::finishSaving(const QString& path, const QString& failure) {
    saveButton_->setEnabled(true);
    // Brings the count of rows back, and with it the word that the table is cut.
    job_.invalidate();
    if (failure.isEmpty()) {
        Q_EMIT saved(path);
    } else {
        showMessage(*this, QMessageBox::Warning, failure)->setWindowTitle(tr("Impacts Not Saved"));
    }
}

}  // namespace carom

#include "moc_impacts_panel.cpp"
