#include "app/features/plots/firings_panel.h"

#include <QCheckBox>
#include <QGuiApplication>
#include <QTableView>
#include <QTextDocument>

#include "app/canvas/theme.h"
#include "app/document/document.h"
#include "app/playback/event_filters.h"
#include "app/playback/firing_words.h"

namespace carom {
namespace {

class FiringTableModel : public EventTableModel<Ruling> {
public:
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const Ruling& ruling = eventAt(index);
        if (role == Qt::DisplayRole) {
            const std::int64_t frame = FrameGrid{ruling.scene->world.frameRate}.frameAt(ruling.time);
            return index.column() == 0 ? QString::number(ruling.time, 'f', 6) + '\n' + QString::number(frame)
                                       : FiringWords::lines(ruling);
        }
        if (role == Qt::ToolTipRole) {
            return Qt::convertFromPlainText(FiringWords::lines(ruling), Qt::WhiteSpaceNormal);
        }
        const bool isFaint = role == Qt::ForegroundRole && ruling.heldBack;
        return isFaint ? QVariant(faded(QGuiApplication::palette().text().color(), 0.65F)) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role == Qt::DisplayRole && orientation == Qt::Horizontal) {
            return section == 0 ? FiringsPanel::tr("Time (s)") + '\n' + FiringsPanel::tr("Frame")
                                : FiringsPanel::tr("Rule") + '\n' + FiringsPanel::tr("Cause");
        }
        if (role == Qt::SizeHintRole && orientation == Qt::Horizontal && section == 0) {
            return QSize(QFontMetrics(QFont()).horizontalAdvance("000.000000") + 4, 0);
        }
        return role == Qt::TextAlignmentRole ? QVariant(static_cast<int>(Qt::AlignVCenter | Qt::AlignLeft))
                                             : QVariant();
    }
};

}  // namespace

FiringsPanel::FiringsPanel(const Document& document, Playback& playback)
    : EventsPanel(document, playback, new FiringTableModel),
      document_(document),
      heldBack_(new QCheckBox(tr("Show held back"))) {
    table().setAccessibleName(tr("Firings"));
    heldBack_->setObjectName("firings.heldBack");
    heldBack_->setChecked(true);
    heldBack_->setToolTip(tr("Also lists each time that a condition kept a rule from firing."));
    layOut(tr("Lists only the selected rules, and those that the selected objects set off or are acted on by."),
           heldBack_);
    connect(heldBack_, &QCheckBox::toggled, this, [this] { invalidate(); });
    connect(table().model(), &QAbstractItemModel::modelReset, this, [this] {
        const int line = table().fontMetrics().lineSpacing();
        for (std::size_t row = 0; row < events().size(); ++row) {
            table().setRowHeight(static_cast<int>(row), (events()[row].heldBack ? 3 : 2) * line + 6);
        }
    });
}

EventFilter<Ruling> FiringsPanel::filter(const std::optional<Selection>& selection) const {
    return [involves = selection ? rulingsInvolving(document_.scene(), *selection) : EventFilter<Ruling>(),
            all = heldBack_->isChecked()](const Ruling& ruling) {
        return (all || !ruling.heldBack) && (!involves || involves(ruling));
    };
}

QString FiringsPanel::summaryText(bool truncated) const {
    return truncated ? tr("Only the first %L1 firings from %2 s to %3 s. Zoom the timeline in to see the rest.")
                     : tr("Firings from %2 s to %3 s: %L1");
}

}  // namespace carom
