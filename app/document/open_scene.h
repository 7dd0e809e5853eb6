#pragma once

#include "app/document/autosave.h"
#include "app/document/document.h"
#include "app/document/file_watch.h"

namespace carom {

/// A document and what guards it. It outlives its window when that is made anew in another language.
struct OpenScene {
    Document document;
    FileWatch file;
    Autosave autosave{document, file};
};

}  // namespace carom
