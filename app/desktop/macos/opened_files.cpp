// This calls the Objective-C runtime from C++, so that scripts/check-macos can compile it without Apple's frameworks.
#include "desktop/system/opened_files.hpp"

#include <GLFW/glfw3.h>
#include <objc/message.h>
#include <objc/runtime.h>

#include <utility>

namespace fb {
namespace {

std::vector<Path> openedFiles;

/// Does what `[receiver selector:arguments]` does in Objective-C.
template <class Returned = id, class Receiver, class... Arguments>
Returned call(Receiver receiver, const char* selector, Arguments... arguments) {
  const auto send = reinterpret_cast<Returned (*)(Receiver, SEL, Arguments...)>(objc_msgSend);
  return send(receiver, sel_registerName(selector), arguments...);
}

id cocoaString(const char* text) { return call(objc_getClass("NSString"), "stringWithUTF8String:", text); }

void onOpenUrls(id /*delegate*/, SEL /*selector*/, id /*application*/, id urls) {
  for (std::size_t i = 0; i < call<std::size_t>(urls, "count"); ++i) {
    const id url = call(urls, "objectAtIndex:", i);
    if (call<BOOL>(url, "isFileURL")) openedFiles.emplace_back(call<const char*>(url, "fileSystemRepresentation"));
  }
  glfwPostEmptyEvent();  // The editor may be asleep.
}

/// Or Cocoa would send the files of the command line too, and each would open twice.
void keepArgumentsFromCocoa() {
  const id defaults = call(objc_getClass("NSDictionary"), "dictionaryWithObject:forKey:", cocoaString("NO"),
                           cocoaString("NSTreatUnknownArgumentsAsOpen"));
  call<void>(call(objc_getClass("NSUserDefaults"), "standardUserDefaults"), "registerDefaults:", defaults);
}

}  // namespace

void listenForOpenedFiles() {
  keepArgumentsFromCocoa();
  // GLFW has no callback for this, so its delegate is given the method. The last argument spells the types.
  if (Class delegate = objc_getClass("GLFWApplicationDelegate"))
    class_addMethod(delegate, sel_registerName("application:openURLs:"), reinterpret_cast<IMP>(onOpenUrls), "v@:@@");
}

std::vector<Path> takeOpenedFiles() { return std::exchange(openedFiles, {}); }

}  // namespace fb
