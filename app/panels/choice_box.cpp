#include "app/panels/choice_box.h"

#include <utility>

#include <QWheelEvent>

namespace carom {

ChoiceBox::ChoiceBox(QWidget* parent) : QComboBox(parent) {
    setPlaceholderText(tr("mixed"));
    setFocusPolicy(Qt::StrongFocus);
    // A long name must not widen the panel.
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    connect(this, &QComboBox::activated, this, [this](int index) {
        Q_EMIT indexChosen(index);
        if (std::exchange(listWasOpened_, false)) {
            Q_EMIT finished();
        }
    });
}

void ChoiceBox::showPopup() {
    listWasOpened_ = true;
    QComboBox::showPopup();
}

void ChoiceBox::wheelEvent(QWheelEvent* event) {
    // Scrolling the panel must not change the level.
    event->ignore();
}

}  // namespace carom
