#pragma once

#include <array>
#include <functional>
#include <memory>
#include <vector>

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include "app/features/lesson/lesson_step.h"

class QBoxLayout;
class QLabel;
class QPushButton;
class QTabBar;

namespace carom {

class LessonFigure;

/// The lesson. Its text grows with it, for a projector. It outlives a change of language, and keeps its steps as they
/// are.
class LessonWindow : public QWidget {
    Q_OBJECT

public:
    static constexpr int stepCount = 5;
    static QString titleOf(int index);

    LessonWindow();

    void showStep(int index);
    int stepIndex() const { return index_; }
    LessonStep& step() const { return *steps_.at(index_); }

Q_SIGNALS:
    void languageChosen(const QString& code);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static std::unique_ptr<LessonStep> makeStep(int index);
    void addCommands();
    void layOut();
    void translate();
    /// Makes the sliders and buttons of the present step.
    void makeControls();
    QLayout* makeDials();
    void togglePause();
    void tick();
    void refresh();

    std::array<std::unique_ptr<LessonStep>, stepCount> steps_;
    int index_ = 0;
    QTabBar* tabs_;
    LessonFigure* figure_;
    QLabel* text_;
    QLabel* numbers_;
    QLabel* remark_;
    QPushButton* language_ = nullptr;
    QPushButton* fullScreen_ = nullptr;
    QPushButton* reset_ = nullptr;
    QPushButton* back_ = nullptr;
    QPushButton* next_ = nullptr;
    QWidget* controls_;
    QBoxLayout* figureColumn_ = nullptr;
    /// Each brings one of the step's controls up to date.
    std::vector<std::function<void()>> followers_;
    QTimer ticker_;
    QElapsedTimer clock_;
};

}  // namespace carom
