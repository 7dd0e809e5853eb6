#pragma once

#include <functional>

#include <QCoreApplication>
#include <QWidget>

#include "core/scene/objects.h"

class QLabel;
class QTableWidget;
class QTableWidgetItem;
class QToolButton;

namespace carom {

class Document;

/// A table of the selection's custom properties, with an empty last row for a new one. Each edit is one undo step.
class CustomPropertiesEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(carom::CustomPropertiesEditor)

public:
    explicit CustomPropertiesEditor(Document& document, QWidget* parent = nullptr);

    void refresh();
    QStringList keys() const;
    /// Drops typing that was not entered.
    void revert();

private:
    using Members = std::vector<JsonMember>;

    void showRow(int row, const QString& key, const QString& value, bool mixed);
    void takeEdit(const QTableWidgetItem* item);
    void renameKey(std::size_t row, const std::string& key);
    void removeKey();
    void changeAll(const QString& undoText, const std::function<void(Members&)>& change);

    Document& document_;
    QTableWidget* table_;
    QToolButton* removeButton_;
    QLabel* refusal_;
    std::vector<std::string> keys_;
    bool refreshing_ = false;
};

}  // namespace carom
