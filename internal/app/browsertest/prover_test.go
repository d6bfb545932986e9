package browsertest

import "testing"

func TestAProofOutlivesItsWorker(t *testing.T) {
	address := serveBuiltIns(t) + firstCarrierLevel
	for name, each := range map[string]struct{ fault, proof string }{
		"that dies": {`const post = Worker.prototype.postMessage;
			Worker.prototype.postMessage = function (message) {
				if (message.name !== "check" || window.died) return post.call(this, message);
				window.died = true;
				setTimeout(() => this.dispatchEvent(new ErrorEvent("error", {message: "out of memory"})));
			}`, "died"},
		"that cannot be given a compiled module": {`const post = Worker.prototype.postMessage;
			Worker.prototype.postMessage = function (message) {
				if (message.engine instanceof WebAssembly.Module) throw new DOMException("no modules", "DataCloneError");
				this.addEventListener("message", ({data}) => window.answered ||= data.kind === "answer");
				post.call(this, message);
			}`, "answered"},
		"that cannot be had at all": {`window.Worker = function () { window.refused = true; throw new Error("no workers") }`, "refused"},
	} {
		t.Run(name, func(t *testing.T) {
			page := newBrowser(t)
			page.beforeEachLoad(each.fault)
			page.visit(address).read(".par", "Target 1")
			page.until("window[%s]", each.proof)
			page.press("Hint")
			page.read(".message", "Do it")
		})
	}
}

func TestAFailureShowsInThePage(t *testing.T) {
	page := desktop(t, firstWalrusLevel)
	page.expectError("the engine has died")
	evaluate[bool](page, `(playproofEngine = () => { throw new Error("the engine has died") }, true)`)
	page.keys(walrusKeys.Replace("R"))
	page.read(".failure", "Something went wrong. The engine has died.")
	page.press("Close")
	page.goTo(secondWalrusLevel)
	page.read(".failure", "The engine has died.")
}
