#pragma once

#include <QCoreApplication>
#include <QScrollArea>

#include "app/canvas/diagram.h"
#include "core/scene/id.h"

class QLabel;

namespace carom {

class Document;
class Inspection;
struct BounceNumbers;
struct Construction;

/// Writes a bounce out as a worked sum, in rich text and in the colours of its construction.
class BounceSheet {
    Q_DECLARE_TR_FUNCTIONS(BounceSheet)

public:
    explicit BounceSheet(const Theme& theme);

    QString html(const Construction& construction) const;

private:
    QString heading(const QString& title, const QStringList& columns) const;
    static QString remark(const QString& text);
    QString split(const BounceNumbers& n) const;
    QString coefficients(const BounceNumbers& n) const;
    static QString limit(const BounceNumbers& n);
    QString law(const BounceNumbers& n) const;
    QString outcome(const BounceNumbers& n) const;
    QString frame(const Construction& construction) const;

    ConstructionColors colors_;
    QColor band_;
};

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
