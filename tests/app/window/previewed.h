#pragma once

#include <gtest/gtest.h>
#include <QTest>

#include "app/window/dialogs/export/page_preview.h"

namespace terrain::test {

/// What the dialog's preview shows, once that is laid out.
inline const PagePreview::Content& previewed(const QWidget& dialog) {
  const PagePreview& preview = *dialog.findChild<PagePreview*>();
  EXPECT_TRUE(QTest::qWaitFor([&preview] { return preview.is_up_to_date(); }, 60'000));
  return preview.content();
}

}  // namespace terrain::test
