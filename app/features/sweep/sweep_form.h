#pragma once

#include <array>

#include <QWidget>

#include "core/analysis/shot_sweep.h"

class QLabel;

namespace carom {

class ChoiceBox;
class Document;
class NumberField;
struct NumberRange;

/// What to sweep. A field that is left empty follows the launcher, and shows its value in grey.
class SweepForm : public QWidget {
    Q_OBJECT

public:
    explicit SweepForm(const Document& document, QWidget* parent = nullptr);

    /// Takes in the scene's launchers and balls as they are now.
    void refresh();
    /// Enters what is being typed. Nothing, with the reason on show, where that is refused or there is no source.
    std::optional<SweepPlan> enterPlan();

Q_SIGNALS:
    /// Enter was pressed in a field.
    void submitted();

private:
    enum Field : std::size_t { AngleFrom, AngleTo, SpeedFrom, SpeedTo, Shots, Seconds, FieldCount };

    NumberField* makeField(Field field, const QString& name, const QString& title, const NumberRange& range);
    void setSource(Id source);
    void listSources();

    const Document& document_;
    /// While the chosen one is being drawn, or is deleted, the first stands in as the source.
    Id chosen_ = 0;
    Id source_ = 0;
    ChoiceBox* sources_;
    QLabel* refusal_;
    std::array<NumberField*, FieldCount> fields_{};
    std::array<std::optional<double>, FieldCount> typed_{};
};

}  // namespace carom
