#pragma once

#include <QScrollArea>

#include "core/scene/id.h"

class QLabel;

namespace carom {

class Document;
class Inspection;

/// The inspected impact's numbers, laid out as the arithmetic of the bounce law.
class InspectorPanel : public QScrollArea {
    Q_OBJECT

public:
    InspectorPanel(const Document& document, const Inspection& inspection, QWidget* parent = nullptr);

    /// What is shown, as rich text.
    QString text() const;

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    QString page() const;
    QString nameOf(Id id, const QString& unnamed) const;

    const Document& document_;
    const Inspection& inspection_;
    QLabel* label_;
};

}  // namespace carom
