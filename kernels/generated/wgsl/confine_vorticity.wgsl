@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(26) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(27) var<storage, read> point_: array<vec4u>;
@group(0) @binding(28) var<storage, read> curl_: array<vec4u>;
@group(0) @binding(29) var<storage, read_write> motion_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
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
		let v7 = signature_[2u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = (1f / (bitcast<f32>(signature_[3u].x) * 4.6f));
			let v10 = signature_[13u].z;
			let v11 = v10 + v6;
			let v12 = point_[v11];
			let v13 = bitcast<f32>(v12.x);
			let v14 = bitcast<f32>(v12.y);
			let v15 = bitcast<f32>(v12.z);
			let v16 = signature_[14u].x;
			let v17 = v16 + v6;
			let v18 = curl_[v17];
			let v19 = bitcast<f32>(v18.x);
			let v20 = bitcast<f32>(v18.y);
			let v21 = bitcast<f32>(v18.z);
			let v22 = sqrt((((v19 * v19) + (v20 * v20)) + (v21 * v21)));
			let v23 = signature_[1u].x;
			let v24 = v23 * 4u + v6;
			let v25 = neighbor_count_[v24];
			let v26 = select(v25, 0u, (v25 == 4294967295u));
			let v27 = signature_[0u].z;
			let v28 = v27 + v6;
			let v29 = neighbors_[v28 * 4u];
			let v30 = neighbors_[v28 * 4u + 1u];
			let v31 = neighbors_[v28 * 4u + 2u];
			let v32 = neighbors_[v28 * 4u + 3u];
			let v33 = signature_[2u].x;
			let v34 = (v33 > 2097152u);
			var v35 = 0u;
			if v34 {
				let v36 = v27 + u32(i32(((v33 << 2u) * ((signature_[1u].z + 5u) / 6u))) >> 2u);
				let v37 = v36 * 4u + v6;
				let v38 = neighbors_[v37];
				v35 = v38;
			}
			var v39 = 0f;
			var v40 = 0f;
			var v41 = 0f;
			if (v26 != 0u) {
				let v42 = (((signature_[1u].z + 5u) / 6u) << 2u);
				let v43 = v27 * 4u + v6;
				var v44 = v32;
				var v45 = v31;
				var v46 = v30;
				var v47 = v29;
				var v48 = 0u;
				var v49 = 1u;
				var v50 = v35;
				var v51 = 0f;
				var v52 = 0f;
				var v53 = 0f;
				var v54 = f32();
				var v55 = f32();
				var v56 = f32();
				loop {
					let v57 = v44;
					let v58 = v45;
					let v59 = v46;
					let v60 = v47;
					let v61 = v48;
					let v62 = v49;
					let v63 = v50;
					let v64 = v51;
					let v65 = v52;
					let v66 = v53;
					let v67 = (v60 & 2097151u);
					let v68 = (rotate_in(v59, v60, 11u) & 2097151u);
					let v69 = (v59 >> 10u);
					let v70 = (v58 & 2097151u);
					let v71 = (rotate_in(v57, v58, 11u) & 2097151u);
					let v72 = (v57 >> 10u);
					var v73 = v67;
					var v74 = v68;
					var v75 = v69;
					var v76 = v70;
					var v77 = v71;
					var v78 = v72;
					if (v63 != 0u) {
						v73 = (((v63 << 21u) & 31457280u) | v67);
						v74 = (((v63 << 17u) & 31457280u) | v68);
						v75 = (((v63 << 13u) & 31457280u) | v69);
						v76 = (((v63 << 9u) & 31457280u) | v70);
						v77 = (((v63 << 5u) & 31457280u) | v71);
						v78 = (((v63 << 1u) & 31457280u) | v72);
					}
					let v79 = (v61 + 6u);
					let v80 = (v79 < v26);
					let v81 = (!v80);
					var v82 = v57;
					var v83 = v58;
					var v84 = v59;
					var v85 = v60;
					var v86 = v63;
					if v80 {
						let v87 = v28 + (v62 * v33);
						let v88 = neighbors_[v87 * 4u];
						let v89 = neighbors_[v87 * 4u + 1u];
						let v90 = neighbors_[v87 * 4u + 2u];
						let v91 = neighbors_[v87 * 4u + 3u];
						var v92 = 0u;
						if v34 {
							let v93 = v43 + ((v62 + v42) * v33);
							let v94 = neighbors_[v93];
							v92 = v94;
						}
						v82 = v91;
						v83 = v90;
						v84 = v89;
						v85 = v88;
						v86 = v92;
					}
					let v95 = v10 + v73;
					let v96 = point_[v95];
					let v97 = (bitcast<f32>(v96.x) - v13);
					let v98 = (bitcast<f32>(v96.y) - v14);
					let v99 = (bitcast<f32>(v96.z) - v15);
					let v100 = min(max((1f - (v9 * sqrt((((v97 * v97) + (v98 * v98)) + (v99 * v99))))), 0f), 1f);
					let v101 = (0.5f - v100);
					let v102 = ((v101 * ((v101 * ((v101 * ((v101 * ((v101 * ((v101 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v103 = v16 + v73;
					let v104 = curl_[v103];
					let v105 = ((bitcast<f32>(v104.w) - v22) * ((v100 * v100) * v102));
					let v106 = v10 + v74;
					let v107 = point_[v106];
					let v108 = (bitcast<f32>(v107.x) - v13);
					let v109 = (bitcast<f32>(v107.y) - v14);
					let v110 = (bitcast<f32>(v107.z) - v15);
					let v111 = min(max((1f - (v9 * sqrt((((v108 * v108) + (v109 * v109)) + (v110 * v110))))), 0f), 1f);
					let v112 = (0.5f - v111);
					let v113 = ((v112 * ((v112 * ((v112 * ((v112 * ((v112 * ((v112 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v114 = v16 + v74;
					let v115 = curl_[v114];
					let v116 = ((bitcast<f32>(v115.w) - v22) * ((v111 * v111) * v113));
					let v117 = v10 + v75;
					let v118 = point_[v117];
					let v119 = (bitcast<f32>(v118.x) - v13);
					let v120 = (bitcast<f32>(v118.y) - v14);
					let v121 = (bitcast<f32>(v118.z) - v15);
					let v122 = min(max((1f - (v9 * sqrt((((v119 * v119) + (v120 * v120)) + (v121 * v121))))), 0f), 1f);
					let v123 = (0.5f - v122);
					let v124 = ((v123 * ((v123 * ((v123 * ((v123 * ((v123 * ((v123 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v125 = v16 + v75;
					let v126 = curl_[v125];
					let v127 = ((bitcast<f32>(v126.w) - v22) * ((v122 * v122) * v124));
					let v128 = v10 + v76;
					let v129 = point_[v128];
					let v130 = (bitcast<f32>(v129.x) - v13);
					let v131 = (bitcast<f32>(v129.y) - v14);
					let v132 = (bitcast<f32>(v129.z) - v15);
					let v133 = min(max((1f - (v9 * sqrt((((v130 * v130) + (v131 * v131)) + (v132 * v132))))), 0f), 1f);
					let v134 = (0.5f - v133);
					let v135 = ((v134 * ((v134 * ((v134 * ((v134 * ((v134 * ((v134 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v136 = v16 + v76;
					let v137 = curl_[v136];
					let v138 = ((bitcast<f32>(v137.w) - v22) * ((v133 * v133) * v135));
					let v139 = v10 + v77;
					let v140 = point_[v139];
					let v141 = (bitcast<f32>(v140.x) - v13);
					let v142 = (bitcast<f32>(v140.y) - v14);
					let v143 = (bitcast<f32>(v140.z) - v15);
					let v144 = min(max((1f - (v9 * sqrt((((v141 * v141) + (v142 * v142)) + (v143 * v143))))), 0f), 1f);
					let v145 = (0.5f - v144);
					let v146 = ((v145 * ((v145 * ((v145 * ((v145 * ((v145 * ((v145 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v147 = v16 + v77;
					let v148 = curl_[v147];
					let v149 = ((bitcast<f32>(v148.w) - v22) * ((v144 * v144) * v146));
					let v150 = v10 + v78;
					let v151 = point_[v150];
					let v152 = (bitcast<f32>(v151.x) - v13);
					let v153 = (bitcast<f32>(v151.y) - v14);
					let v154 = (bitcast<f32>(v151.z) - v15);
					let v155 = min(max((1f - (v9 * sqrt((((v152 * v152) + (v153 * v153)) + (v154 * v154))))), 0f), 1f);
					let v156 = (0.5f - v155);
					let v157 = ((v156 * ((v156 * ((v156 * ((v156 * ((v156 * ((v156 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v158 = v16 + v78;
					let v159 = curl_[v158];
					let v160 = ((bitcast<f32>(v159.w) - v22) * ((v155 * v155) * v157));
					let v161 = ((((((v64 + (v97 * v105)) + (v108 * v116)) + (v119 * v127)) + (v130 * v138)) + (v141 * v149)) + (v152 * v160));
					let v162 = ((((((v65 + (v98 * v105)) + (v109 * v116)) + (v120 * v127)) + (v131 * v138)) + (v142 * v149)) + (v153 * v160));
					let v163 = ((((((v66 + (v99 * v105)) + (v110 * v116)) + (v121 * v127)) + (v132 * v138)) + (v143 * v149)) + (v154 * v160));
					if v81 {
						v54 = v161;
						v55 = v162;
						v56 = v163;
						break;
					}
					else {
						v44 = v82;
						v45 = v83;
						v46 = v84;
						v47 = v85;
						v48 = v79;
						v49 = (v62 + 1u);
						v50 = v86;
						v51 = v161;
						v52 = v162;
						v53 = v163;
						continue;
					}
				}
				v39 = v54;
				v40 = v55;
				v41 = v56;
			}
			let v164 = inverseSqrt((((v41 * v41) + ((v40 * v40) + (v39 * v39))) + 1e-20f));
			let v165 = (v39 * v164);
			let v166 = (v40 * v164);
			let v167 = (v41 * v164);
			let v168 = signature_[14u].z;
			let v169 = v168 + v6;
			let v170 = motion_[v169];
			let v171 = signature_[13u].x;
			let v172 = v171 + ((v170.w >> 24u) & 15u) * 6u;
			let v173 = (bitcast<f32>(materials_[v172 + 2u].x) * bitcast<f32>(signature_[12u].x));
			motion_[v169].x = bitcast<u32>((bitcast<f32>(v170.x) + (((v21 * v166) - (v20 * v167)) * v173)));
			motion_[v169].y = bitcast<u32>((bitcast<f32>(v170.y) + (((v19 * v167) - (v21 * v165)) * v173)));
			motion_[v169].z = bitcast<u32>(((((v20 * v165) - (v19 * v166)) * v173) + bitcast<f32>(v170.z)));
		}
	}
}
