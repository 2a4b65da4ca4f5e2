@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read_write> frame_counts_: array<vec4u>;
@group(0) @binding(3) var<storage, read_write> scan_state_: array<u32>;
@group(0) @binding(4) var<storage, read_write> offsets_: array<vec4u>;
var<workgroup> shared0: array<u32, 256>;
var<workgroup> shared1: array<u32, 256>;
@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	let is_second_round = (signature_[0].y & 2u) != 0u;
	let v1 = signature_[0u].z;
	let v2 = signature_[2u].x;
	let v3 = signature_[2u].z;
	let v4 = signature_[1u].z;
	let v5 = (block << 12u);
	let v6 = (v5 < v3);
	let v7 = ((select(0u, (block << 8u), v6) + lane) << 2u);
	let v8 = v1 + v7;
	let v9 = frame_counts_[v8];
	let v10 = frame_counts_[v8 + 1u];
	let v11 = frame_counts_[v8 + 2u];
	let v12 = frame_counts_[v8 + 3u];
	let v13 = (((((((((((((((v9.y + v9.x) + v9.z) + v9.w) + v10.x) + v10.y) + v10.z) + v10.w) + v11.x) + v11.y) + v11.z) + v11.w) + v12.x) + v12.y) + v12.z) + v12.w);
	var v14 = 0u;
	if (v6 & ((block > lane) & is_second_round)) {
		var v15 = 0u;
		var v16 = lane;
		var v17 = u32();
		loop {
			let v18 = v15;
			let v19 = v16;
			let v20 = v4 * 4u + v19;
			let v21 = scan_state_[v20];
			let v22 = (v21 + v18);
			let v23 = (v19 + 256u);
			if (block <= v23) {
				v17 = v22;
				break;
			}
			else {
				v15 = v22;
				v16 = v23;
				continue;
			}
		}
		v14 = v17;
	}
	shared0[lane] = v13;
	workgroupBarrier();
	let v24 = ((lane + 255u) & 255u);
	let v25 = shared0[v24];
	let v26 = (lane == 0u);
	let v27 = (select(v25, 0u, v26) + v13);
	workgroupBarrier();
	shared0[lane] = v27;
	workgroupBarrier();
	let v28 = ((lane + 254u) & 255u);
	let v29 = shared0[v28];
	let v30 = (lane < 2u);
	let v31 = (select(v29, 0u, v30) + v27);
	workgroupBarrier();
	shared0[lane] = v31;
	workgroupBarrier();
	let v32 = ((lane + 252u) & 255u);
	let v33 = shared0[v32];
	let v34 = (lane < 4u);
	let v35 = (select(v33, 0u, v34) + v31);
	workgroupBarrier();
	shared0[lane] = v35;
	workgroupBarrier();
	let v36 = ((lane + 248u) & 255u);
	let v37 = shared0[v36];
	let v38 = (lane < 8u);
	let v39 = (select(v37, 0u, v38) + v35);
	workgroupBarrier();
	shared0[lane] = v39;
	workgroupBarrier();
	let v40 = ((lane + 240u) & 255u);
	let v41 = shared0[v40];
	let v42 = (lane < 16u);
	let v43 = (select(v41, 0u, v42) + v39);
	workgroupBarrier();
	shared0[lane] = v43;
	workgroupBarrier();
	let v44 = ((lane + 224u) & 255u);
	let v45 = shared0[v44];
	let v46 = (lane < 32u);
	let v47 = (select(v45, 0u, v46) + v43);
	workgroupBarrier();
	shared0[lane] = v47;
	workgroupBarrier();
	let v48 = ((lane + 192u) & 255u);
	let v49 = shared0[v48];
	let v50 = (lane < 64u);
	let v51 = (select(v49, 0u, v50) + v47);
	workgroupBarrier();
	shared0[lane] = v51;
	workgroupBarrier();
	let v52 = ((lane & 255u) ^ 128u);
	let v53 = shared0[v52];
	let v54 = (lane < 128u);
	workgroupBarrier();
	shared0[lane] = (select(v53, 0u, v54) + v51);
	workgroupBarrier();
	shared1[lane] = v14;
	workgroupBarrier();
	let v55 = shared1[v24];
	let v56 = (select(v55, 0u, v26) + v14);
	workgroupBarrier();
	shared1[lane] = v56;
	workgroupBarrier();
	let v57 = shared1[v28];
	let v58 = (select(v57, 0u, v30) + v56);
	workgroupBarrier();
	shared1[lane] = v58;
	workgroupBarrier();
	let v59 = shared1[v32];
	let v60 = (select(v59, 0u, v34) + v58);
	workgroupBarrier();
	shared1[lane] = v60;
	workgroupBarrier();
	let v61 = shared1[v36];
	let v62 = (select(v61, 0u, v38) + v60);
	workgroupBarrier();
	shared1[lane] = v62;
	workgroupBarrier();
	let v63 = shared1[v40];
	let v64 = (select(v63, 0u, v42) + v62);
	workgroupBarrier();
	shared1[lane] = v64;
	workgroupBarrier();
	let v65 = shared1[v44];
	let v66 = (select(v65, 0u, v46) + v64);
	workgroupBarrier();
	shared1[lane] = v66;
	workgroupBarrier();
	let v67 = shared1[v48];
	let v68 = (select(v67, 0u, v50) + v66);
	workgroupBarrier();
	shared1[lane] = v68;
	workgroupBarrier();
	let v69 = shared1[v52];
	workgroupBarrier();
	shared1[lane] = (select(v69, 0u, v54) + v68);
	workgroupBarrier();
	if v6 {
		var v70 = true;
		if (!is_second_round) {
			if (lane == 0u) {
				let v71 = v4 * 4u + block;
				let v72 = shared0[255u];
				scan_state_[v71] = v72;
			}
			v70 = false;
		}
		if v70 {
			let v73 = v2 + v7;
			let v74 = (v13 != 0u);
			let v75 = shared1[255u];
			let v76 = shared0[lane];
			let v77 = ((v75 - v13) + v76);
			let v78 = (v77 + v9.x);
			let v79 = (v78 + v9.y);
			let v80 = (v79 + v9.z);
			let v81 = (v80 + v9.w);
			offsets_[v73] = vec4u(v77, v78, v79, v80);
			if v74 {
				frame_counts_[v8] = vec4u(0u, 0u, 0u, 0u);
			}
			let v82 = (v81 + v10.x);
			let v83 = (v82 + v10.y);
			let v84 = (v83 + v10.z);
			let v85 = (v84 + v10.w);
			offsets_[v73 + 1u] = vec4u(v81, v82, v83, v84);
			if v74 {
				frame_counts_[v8 + 1u] = vec4u(0u, 0u, 0u, 0u);
			}
			let v86 = (v85 + v11.x);
			let v87 = (v86 + v11.y);
			let v88 = (v87 + v11.z);
			let v89 = (v88 + v11.w);
			offsets_[v73 + 2u] = vec4u(v85, v86, v87, v88);
			if v74 {
				frame_counts_[v8 + 2u] = vec4u(0u, 0u, 0u, 0u);
			}
			let v90 = (v89 + v12.x);
			let v91 = (v90 + v12.y);
			let v92 = (v91 + v12.z);
			let v93 = (v92 + v12.w);
			offsets_[v73 + 3u] = vec4u(v89, v90, v91, v92);
			if v74 {
				frame_counts_[v8 + 3u] = vec4u(0u, 0u, 0u, 0u);
			}
			if ((lane == 255u) & ((v5 + 4096u) == v3)) {
				offsets_[v73 + 4u].x = v93;
			}
		}
	}
}
