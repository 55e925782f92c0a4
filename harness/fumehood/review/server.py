"""The review page's server. It answers only on loopback, and only to those who have its link."""

import logging
import os
import secrets
import socket
from collections.abc import Callable

from flask import Flask, Response, abort, jsonify, request
from pydantic import ValidationError
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from fumehood.errors import FumehoodError, InputError, invalid
from fumehood.report.pages import page_template
from fumehood.review.desk import LONGEST_COMMENT, LONGEST_NAME, Desk, Opinion, rater_name
from fumehood.scores.ratings import QUALITY

HOST = "127.0.0.1"
_LONGEST_REQUEST = 64 * 1024


def create_app(desk: Desk, token: str) -> Flask:
    app = Flask(__name__, static_folder=None)
    # Naming the hosts stops a site that points its own name at this machine.
    app.config.update(TRUSTED_HOSTS=[HOST, "localhost"], MAX_CONTENT_LENGTH=_LONGEST_REQUEST)
    template = page_template("fumehood.review", "review")
    page = template.render(qualities=QUALITY, longest_name=LONGEST_NAME, longest_comment=LONGEST_COMMENT)
    policy = f"{template.globals['policy']}; connect-src 'self'; frame-ancestors 'none'"
    headers = {
        "Content-Security-Policy": policy,
        "Cache-Control": "no-store",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }

    @app.before_request
    def admit() -> None:
        # There is no cookie: a browser would send it to every other port on this machine.
        if not secrets.compare_digest(request.args.get("token", "").encode(), token.encode()):
            abort(
                403, "Open the link that `fumehood review` printed. It is new each time the command starts."
            )
        own = f"http://{request.host}"
        site = request.headers.get("Sec-Fetch-Site", "same-origin")
        if request.method == "POST" and (request.headers.get("Origin", own) != own or site != "same-origin"):
            abort(403, "Ratings are taken only from the review page.")

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(headers)
        return response

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> Response:
        return Response(error.description, error.code, mimetype="text/plain")

    @app.errorhandler(FumehoodError)
    def fail(error: FumehoodError) -> Response:
        if isinstance(error, InputError):
            return Response(str(error), 400, mimetype="text/plain")
        # The message names the run's folder, and so perhaps the model.
        app.logger.error("%s", error)
        return Response("The server cannot write to its disk.", 500, mimetype="text/plain")

    def rater() -> str:
        return rater_name(request.args.get("rater", ""))

    @app.get("/")
    def index() -> str:
        return page

    @app.get("/progress")
    def progress() -> Response:
        return jsonify(desk.progress(rater()))

    @app.route("/answers/<int:place>", methods=["GET", "POST"])
    def answer(place: int) -> Response:
        if place >= len(desk):
            abort(404, "There is no such answer.")
        if request.method != "POST":
            return jsonify(desk.show(rater(), place))
        if not request.is_json:
            abort(415, "Send a rating as JSON.")
        try:
            desk.rate(rater(), place, Opinion.model_validate_json(request.get_data()))
        except ValidationError as error:
            raise invalid(error, "The rating") from None
        return jsonify(saved=True)

    return app


def serve(desk: Desk, port: int, announce: Callable[[str], None]) -> None:
    """Give `announce` the link, then serve until interrupted."""
    token = secrets.token_urlsafe(24)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is no news
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise InputError(f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}.") from None
    with listener:
        server = create_server(
            create_app(desk, token), sockets=[listener], max_request_body_size=_LONGEST_REQUEST
        )
        announce(f"http://{HOST}:{listener.getsockname()[1]}/?token={token}")
        server.run()
