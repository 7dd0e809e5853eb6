#pragma once

#include <QComboBox>

#include "core/scene/settings.h"

namespace carom {

struct Scene;

/// Lists a scene's materials with their colours, after an entry for none.
class MaterialChooser : public QComboBox {
    Q_OBJECT

public:
    explicit MaterialChooser(QWidget* parent = nullptr);

    /// An empty name is no material; no name at all is "mixed".
    void display(const Scene& scene, const std::optional<std::string>& name);
    void showPopup() override;

Q_SIGNALS:
    /// Only ever by the user.
    void chosen(const std::string& name);
    /// A choice was made from the open list.
    void finished();

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    void list(const Scene& scene);

    std::vector<Material> materials_;
    bool listWasOpened_ = false;
};

}  // namespace carom
