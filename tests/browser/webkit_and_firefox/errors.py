"""Noting a page's script errors from inside it. WebKit's driver gives no access to its console."""

from django.http import HttpResponse

# In storage, so that they outlive their page and can be read from any tab.
NOTE_ERRORS = """{
  const note = (error) => localStorage.setItem(`error ${location.pathname}: ${error}`, "");
  addEventListener("error", ({ message, filename }) => note(`${message} in ${filename}`));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
  console.error = note;
}"""
SCRIPTS = {
    "/note-errors.js": NOTE_ERRORS,
    "/faulty.js": "console.error('logged'); Promise.reject('rejected'); throw 'thrown'",
}
TAKE_ERRORS = """
  const errors = Object.keys(localStorage).filter((key) => key.startsWith("error "));
  for (const key of errors) localStorage.removeItem(key);
  return errors;
"""


def note_errors(get_response):
    def middleware(request):
        if request.path in SCRIPTS:
            return HttpResponse(SCRIPTS[request.path], content_type="text/javascript")
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            tag = '<script src="/note-errors.js"></script>'
            response.content = response.text.replace("</title>", f"</title>{tag}")
        return response

    return middleware
