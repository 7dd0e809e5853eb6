#include "app/features/plots/impacts_panel.h"

#include <cmath>
#include <numbers>

#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTableView>

#include "app/base/csv_writer.h"
#include "app/base/saving.h"
#include "app/document/document.h"
#include "app/playback/bounce_numbers.h"
#include "app/playback/event_filters.h"
#include "app/playback/frame.h"
#include "app/playback/playback.h"
#include "app/widgets/messages.h"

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

std::optional<std::string> impactsAsCsv(const EventLog<Impact>& log, std::size_t most, const std::stop_token& stop) {
    std::string text;
    CsvWriter writer(
        "time,frame,ball,ball_name,wall,wall_name,x,y,speed_in,speed_out,angle_in,angle_out,bounce,friction,"
        "energy_kept,other_kind,surface_vx,surface_vy",
        [&text](std::string_view block) { text += block; });
    std::size_t count = 0;
    // Lines are written as the impacts go by, so that they need not be kept. Only one too many is let through.
    EventLog<Impact> overflow = log;
    overflow.filter = [&](const Impact& impact) {
        if ((!log.filter || log.filter(impact)) && ++count <= most) {
            addImpactRow(writer, impact, describeImpact(log.timeline, impact));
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

int ImpactTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : Energy + 1;
}

QVariant ImpactTableModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole && index.isValid()) {
        return pairedCell(cellsOf(eventAt(index)), index.column());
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
    const ImpactRow row = describeImpact(timeline(), impact);
    const auto fixed = [](double value, int decimals) { return QString::number(value, 'f', decimals); };
    const auto nameOf = [&](const std::string& name, Id id, bool isBall) {
        if (!name.empty()) {
            return QString::fromStdString(name);
        }
        if (!isBall) {
            return tr("Wall %1").arg(id);
        }
        return (timeline().sceneAt(impact.time).balls.find(id) ? tr("Ball %1") : tr("Launched ball %1")).arg(id);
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

ImpactsPanel::ImpactsPanel(const Document& document, Playback& playback)
    : EventsPanel(document, playback, new ImpactTableModel),
      document_(document),
      saveButton_(new QPushButton(tr("Save as CSV..."))) {
    table().setAccessibleName(tr("Impacts"));
    layOut(tr("Lists only the impacts of the selected balls and walls."), saveButton_);
    connect(saveButton_, &QPushButton::clicked, this, &ImpactsPanel::saveAs);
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

EventFilter<Impact> ImpactsPanel::filter(const std::optional<Selection>& selection) const {
    return selection ? impactsInvolving(*selection) : EventFilter<Impact>();
}

QString ImpactsPanel::summaryText(bool truncated) const {
    return truncated ? tr("Only the first %L1 impacts from %2 s to %3 s. Zoom the timeline in to see the rest.")
                     : tr("Impacts from %2 s to %3 s: %L1");
}

void ImpactsPanel::save(const EventLog<Impact>& log, const QString& path) {
    saveButton_->setEnabled(false);
    summary().setText(tr("Saving %1...").arg(QFileInfo(path).fileName()));
    const auto write = [log, file = QFileInfo(path).filesystemFilePath()](const std::stop_token& stop) {
        return Worker::faultOf([&] {
            const std::optional<std::string> text = impactsAsCsv(log, mostSavedRows, stop);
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
    invalidate();
    if (failure.isEmpty()) {
        Q_EMIT saved(path);
    } else {
        showMessage(*this, QMessageBox::Warning, failure)->setWindowTitle(tr("Impacts Not Saved"));
    }
}

}  // namespace carom

#include "moc_impacts_panel.cpp"
