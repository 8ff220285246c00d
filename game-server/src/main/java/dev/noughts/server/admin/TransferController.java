package dev.noughts.server.admin;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.server.web.Api;
import dev.noughts.transfer.Counts;
import dev.noughts.transfer.Export;
import dev.noughts.transfer.Import;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Moving a store. Both directions stream. */
@RestController
@RequestMapping(Api.ROOT + "/admin")
record TransferController(Export export, Import importer) {
    @GetMapping("/export")
    void export(HttpServletResponse response) throws IOException {
        response.setContentType(MediaType.APPLICATION_NDJSON_VALUE);
        export.writeTo(response.getOutputStream());
    }

    @PostMapping("/import")
    Counts importAll(HttpServletRequest request) throws IOException {
        InputStream in = request.getInputStream();
        try {
            return importer.readFrom(in);
        } catch (Refusal refusal) {
            // Most clients read no answer until they have sent everything.
            in.transferTo(OutputStream.nullOutputStream());
            throw refusal;
        }
    }
}
