@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(3) var<storage, read> block_numbers_: array<u32>;
@group(0) @binding(5) var<storage, read> blocks_: array<u32>;
@group(0) @binding(7) var<storage, read> slab_insides_: array<u32>;
@group(0) @binding(9) var<storage, read_write> slab_cells_: array<u32>;
@group(0) @binding(11) var<storage, read_write> frame_counts_: array<u32>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = (v6 >> 2u);
		let v8 = signature_[1u].z;
		let v9 = v8 * 4u + signature_[1u].x;
		let v10 = block_numbers_[v9];
		if (v7 < min(v10, signature_[3u].x)) {
			let v11 = (lane & 3u);
			let v12 = signature_[2u].z;
			let v13 = v12 + v7 * 8u;
			let v14 = signature_[3u].z;
			let v15 = blocks_[v13 * 4u + 17u];
			var v16 = 0u;
			if (v15 != 4294967295u) {
				let v17 = v14 + u32(i32(((v15 << 2u) & 268435452u)) >> 2u);
				let v18 = v17 * 4u + v11;
				let v19 = slab_insides_[v18];
				v16 = v19;
			}
			let v20 = blocks_[v13 * 4u + 20u];
			var v21 = 0u;
			if (v20 != 4294967295u) {
				let v22 = v14 + u32(i32(((v20 << 2u) & 268435452u)) >> 2u);
				let v23 = v22 * 4u + v11;
				let v24 = slab_insides_[v23];
				v21 = v24;
			}
			let v25 = blocks_[v13 * 4u + 18u];
			var v26 = 0u;
			if (v25 != 4294967295u) {
				let v27 = v14 + u32(i32(((v25 << 2u) & 268435452u)) >> 2u);
				let v28 = v27 * 4u + v11;
				let v29 = slab_insides_[v28];
				v26 = ((v29 << 3u) & 34952u);
			}
			let v30 = (v26 | ((v16 >> 1u) & 30583u));
			let v31 = blocks_[v13 * 4u + 21u];
			var v32 = 0u;
			if (v31 != 4294967295u) {
				let v33 = v14 + u32(i32(((v31 << 2u) & 268435452u)) >> 2u);
				let v34 = v33 * 4u + v11;
				let v35 = slab_insides_[v34];
				v32 = ((v35 << 3u) & 34952u);
			}
			let v36 = (((v21 << 12u) & 61440u) | (v16 >> 4u));
			let v37 = ((((v32 | ((v21 >> 1u) & 7u)) << 12u) & 61440u) | (v30 >> 4u));
			let v38 = v13 * 4u + u32(i32((((v11 + 5u) >> 2u) * 36u)) >> 2u);
			let v39 = blocks_[v38 + 8u];
			let v40 = (((v11 << 4u) + 16u) & 48u);
			var v41 = 0u;
			if (v39 != 4294967295u) {
				let v42 = v14 * 4u + u32(i32((((v39 << 6u) | v40) >> 2u)) >> 2u);
				let v43 = slab_insides_[v42];
				v41 = v43;
			}
			let v44 = blocks_[v38 + 11u];
			var v45 = 0u;
			if (v44 != 4294967295u) {
				let v46 = v14 * 4u + u32(i32((((v44 << 6u) | v40) >> 2u)) >> 2u);
				let v47 = slab_insides_[v46];
				v45 = v47;
			}
			let v48 = blocks_[v38 + 9u];
			var v49 = 0u;
			if (v48 != 4294967295u) {
				let v50 = v14 * 4u + u32(i32((((v48 << 6u) | v40) >> 2u)) >> 2u);
				let v51 = slab_insides_[v50];
				v49 = ((v51 << 3u) & 34952u);
			}
			let v52 = (v49 | ((v41 >> 1u) & 30583u));
			let v53 = blocks_[v38 + 12u];
			var v54 = 0u;
			if (v53 != 4294967295u) {
				let v55 = v14 * 4u + u32(i32((((v53 << 6u) | v40) >> 2u)) >> 2u);
				let v56 = slab_insides_[v55];
				v54 = ((v56 << 3u) & 34952u);
			}
			let v57 = (v30 ^ v16);
			let v58 = (v36 ^ v16);
			let v59 = (v41 ^ v16);
			let v60 = (((((v37 ^ v16) | ((((v45 << 12u) & 61440u) | (v41 >> 4u)) ^ v16)) | (v52 ^ v16)) | (((((v54 | ((v45 >> 1u) & 7u)) << 12u) & 61440u) | (v52 >> 4u)) ^ v16)) | v58);
			let v61 = ((v60 | v57) | v59);
			let v62 = signature_[4u].z;
			let v63 = v62 * 4u + v6;
			slab_cells_[v63] = v61;
			let v64 = signature_[5u].z;
			let v65 = v64 * 4u + v6;
			frame_counts_[v65] = u32(countOneBits(v61));
			let v66 = v64 * 4u + signature_[5u].x;
			let v67 = v66 + v6;
			frame_counts_[v67] = ((u32(countOneBits(v58)) + u32(countOneBits(v57))) + u32(countOneBits(v59)));
		}
	}
}
