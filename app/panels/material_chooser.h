#pragma once

#include "app/panels/choice_box.h"
#include "core/scene/settings.h"

namespace carom {

struct Scene;

/// Lists a scene's materials with their colours, after an entry for none.
class MaterialChooser : public ChoiceBox {
    Q_OBJECT

public:
    explicit MaterialChooser(QWidget* parent = nullptr);

    /// An empty name is no material; no name at all is "mixed".
    void display(const Scene& scene, const std::optional<std::string>& name);

Q_SIGNALS:
    /// Only ever by the user.
    void chosen(const std::string& name);

private:
    void list(const Scene& scene);

    std::vector<Material> materials_;
};

}  // namespace carom
