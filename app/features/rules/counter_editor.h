#pragma once

#include <QWidget>

#include "core/scene/scene.h"

class QLabel;
class QTableWidget;
class QTableWidgetItem;
class QToolButton;

namespace carom {

class Document;

/// The scene's counters with their starting numbers: its own, and then the built-in ones that can be set.
class CounterEditor : public QWidget {
    Q_OBJECT

public:
    explicit CounterEditor(Document& document, QWidget* parent = nullptr);

    void add();
    /// The current one. Asks first where rules use it.
    void remove();

private:
    void relist();
    /// Empty for a built-in one, or none.
    std::string currentOwn() const;
    void enter(const QTableWidgetItem& item);
    /// Each returns why it was refused.
    QString rename(const std::string& from, const std::string& to);
    QString setStart(const std::string& name, const QString& typed);

    Document& document_;
    QTableWidget* table_;
    QToolButton* remove_;
    QLabel* refusal_;
    /// One for each row.
    std::vector<Counter> listed_;
};

}  // namespace carom
