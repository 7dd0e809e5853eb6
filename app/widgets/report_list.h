#pragma once

#include <functional>

#include <QTreeWidget>

namespace carom {

/// Results as rows of a text and a figure, each of which may answer a click.
class ReportList : public QTreeWidget {
public:
    using Choice = std::function<void()>;

    explicit ReportList(const QString& accessibleName, QWidget* parent = nullptr);

    /// Replaces the rows with those that `fill` adds, and stays scrolled as it was.
    void refill(const std::function<void()>& fill);
    QTreeWidgetItem* addRow(const QString& text, const QString& figure = {}, Choice choose = {});
    void addHeading(const QString& text, const QString& figure = {}, Choice choose = {});

    QSize sizeHint() const override;

private:
    std::vector<Choice> choices_;
};

}  // namespace carom
