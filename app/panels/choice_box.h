#pragma once

#include <QComboBox>

namespace carom {

/// A drop-down list in a panel. With no current entry it reads "mixed".
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    explicit ChoiceBox(QWidget* parent = nullptr);

    void showPopup() override;

Q_SIGNALS:
    /// Only ever by the user.
    void indexChosen(int index);
    /// A choice was made from the open list.
    void finished();

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    bool listWasOpened_ = false;
};

}  // namespace carom
