#include "app/widgets/report_list.h"

#include <QHeaderView>
#include <QScrollBar>

#include "app/widgets/panel_parts.h"

namespace carom {

ReportList::ReportList(const QString& accessibleName, QWidget* parent) : QTreeWidget(parent) {
    setUpPanelList(*this, 2, accessibleName);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    const auto choose = [this](const QModelIndex& index) {
        if (const Choice choice = choices_.at(index.row())) {
            choice();
        }
    };
    connect(this, &QTreeWidget::clicked, this, choose);
    connect(this, &QTreeWidget::activated, this, choose);
}

void ReportList::refill(const std::function<void()>& fill) {
    const int scrolled = verticalScrollBar()->value();
    clear();
    choices_.clear();
    fill();
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

QTreeWidgetItem* ReportList::addRow(const QString& text, const QString& figure, Choice choose) {
    auto* row = new QTreeWidgetItem(this, {text, figure});
    row->setToolTip(0, "<nobr>" + text.toHtmlEscaped() + "</nobr>");
    row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    choices_.push_back(std::move(choose));
    return row;
}

void ReportList::addHeading(const QString& text, const QString& figure, Choice choose) {
    QFont bold = font();
    bold.setBold(true);
    addRow(text, figure, std::move(choose))->setFont(0, bold);
}

QSize ReportList::sizeHint() const {
    return {minimumSizeHint().width(), 8 * fontMetrics().height()};
}

}  // namespace carom
