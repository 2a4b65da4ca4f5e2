@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(32) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(33) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(36) var<storage, read> state_: array<vec4u>;
@group(0) @binding(40) var<storage, read> point_: array<vec4u>;
@group(0) @binding(41) var<storage, read> color_field_: array<vec4u>;
@group(0) @binding(42) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(43) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(44) var<storage, read_write> motion_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 65>;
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
		let v7 = signature_[18u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[22u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = signature_[10u].x;
			let v13 = v12 + ((v11.w >> 24u) & 15u) * 6u;
			let v14 = bitcast<f32>(signature_[0u].z);
			let v15 = (v14 * 2f);
			let v16 = (1f / (v15 * 2.2f));
			let v17 = signature_[20u].x;
			let v18 = v17 + v6;
			let v19 = point_[v18];
			let v20 = bitcast<f32>(v19.x);
			let v21 = bitcast<f32>(v19.y);
			let v22 = bitcast<f32>(v19.z);
			let v23 = signature_[20u].z;
			let v24 = v23 + v6;
			let v25 = color_field_[v24];
			let v26 = bitcast<f32>(v25.x);
			let v27 = bitcast<f32>(v25.y);
			let v28 = bitcast<f32>(v25.z);
			let v29 = bitcast<f32>(v25.w);
			let v30 = signature_[16u].z;
			let v31 = v30 * 4u + v6;
			let v32 = neighbor_count_[v31];
			let v33 = select(v32, 0u, (v32 == 4294967295u));
			let v34 = signature_[16u].x;
			let v35 = v34 + v6;
			let v36 = neighbors_[v35 * 4u];
			let v37 = neighbors_[v35 * 4u + 1u];
			let v38 = neighbors_[v35 * 4u + 2u];
			let v39 = neighbors_[v35 * 4u + 3u];
			let v40 = signature_[17u].z;
			let v41 = (v40 > 2097152u);
			var v42 = 0u;
			if v41 {
				let v43 = v34 + u32(i32(((v40 << 2u) * ((signature_[17u].x + 5u) / 6u))) >> 2u);
				let v44 = v43 * 4u + v6;
				let v45 = neighbors_[v44];
				v42 = v45;
			}
			var v46 = 0u;
			var v47 = 0f;
			var v48 = 0f;
			var v49 = 0f;
			var v50 = 0f;
			if (v33 != 0u) {
				let v51 = (((signature_[17u].x + 5u) / 6u) << 2u);
				let v52 = bitcast<f32>(materials_[v13].x);
				let v53 = (signature_[2u].z == 0u);
				let v54 = select(0.95768684f, 0.49904764f, v53);
				let v55 = select(10.348402f, 5.7459955f, v53);
				let v56 = bitcast<f32>(materials_[v13].z);
				let v57 = select(0f, 0.5f, (materials_[v13 + 4u].x == 0u));
				let v58 = v34 * 4u + v6;
				var v59 = v36;
				var v60 = v37;
				var v61 = v38;
				var v62 = v39;
				var v63 = 0u;
				var v64 = 1u;
				var v65 = v42;
				var v66 = 0f;
				var v67 = 0f;
				var v68 = 0f;
				var v69 = 0f;
				var v70 = f32();
				var v71 = f32();
				var v72 = f32();
				var v73 = f32();
				var v74 = u32();
				loop {
					let v75 = v59;
					let v76 = v60;
					let v77 = v61;
					let v78 = v62;
					let v79 = v63;
					let v80 = v64;
					let v81 = v65;
					let v82 = v66;
					let v83 = v67;
					let v84 = v68;
					let v85 = v69;
					let v86 = (v75 & 2097151u);
					let v87 = (rotate_in(v76, v75, 11u) & 2097151u);
					let v88 = (v76 >> 10u);
					let v89 = (v77 & 2097151u);
					let v90 = (rotate_in(v78, v77, 11u) & 2097151u);
					let v91 = (v78 >> 10u);
					var v92 = v86;
					var v93 = v87;
					var v94 = v88;
					var v95 = v89;
					var v96 = v90;
					var v97 = v91;
					if (v81 != 0u) {
						v92 = (((v81 << 21u) & 31457280u) | v86);
						v93 = (((v81 << 17u) & 31457280u) | v87);
						v94 = (((v81 << 13u) & 31457280u) | v88);
						v95 = (((v81 << 9u) & 31457280u) | v89);
						v96 = (((v81 << 5u) & 31457280u) | v90);
						v97 = (((v81 << 1u) & 31457280u) | v91);
					}
					let v98 = (v79 + 6u);
					let v99 = (v98 < v33);
					let v100 = (!v99);
					var v101 = v75;
					var v102 = v76;
					var v103 = v77;
					var v104 = v78;
					var v105 = v81;
					if v99 {
						let v106 = v35 + (v80 * v40);
						let v107 = neighbors_[v106 * 4u];
						let v108 = neighbors_[v106 * 4u + 1u];
						let v109 = neighbors_[v106 * 4u + 2u];
						let v110 = neighbors_[v106 * 4u + 3u];
						var v111 = 0u;
						if v41 {
							let v112 = v58 + ((v80 + v51) * v40);
							let v113 = neighbors_[v112];
							v111 = v113;
						}
						v101 = v107;
						v102 = v108;
						v103 = v109;
						v104 = v110;
						v105 = v111;
					}
					let v114 = v17 + v92;
					let v115 = point_[v114];
					let v116 = (v16 * (bitcast<f32>(v115.x) - v20));
					let v117 = (v16 * (bitcast<f32>(v115.y) - v21));
					let v118 = (v16 * (bitcast<f32>(v115.z) - v22));
					let v119 = v23 + v92;
					let v120 = color_field_[v119];
					let v121 = v9 + v92;
					let v122 = motion_[v121];
					let v123 = v12 + ((v122.w >> 24u) & 15u) * 6u;
					let v124 = bitcast<f32>(materials_[v123].x);
					let v125 = (((v116 * v116) + (v117 * v117)) + (v118 * v118));
					let v126 = max((1f - v125), 0f);
					let v127 = (v54 * ((v52 * bitcast<f32>(v120.x)) - (v26 * v124)));
					let v128 = (v54 * ((v52 * bitcast<f32>(v120.y)) - (v27 * v124)));
					let v129 = (v54 * ((v52 * bitcast<f32>(v120.z)) - (v28 * v124)));
					let v130 = ((v126 * (v55 * ((v52 * bitcast<f32>(v120.w)) + (v29 * v124)))) + (((v118 * v129) + ((v116 * v127) + (v117 * v128))) * 4f));
					let v131 = bitcast<f32>(materials_[v123].z);
					let v132 = (v131 - v56);
					let v133 = (v126 * (1f - (v57 * (min((v131 + 1f), 1f) * min((v132 * v132), 1f)))));
					let v134 = v17 + v93;
					let v135 = point_[v134];
					let v136 = (v16 * (bitcast<f32>(v135.x) - v20));
					let v137 = (v16 * (bitcast<f32>(v135.y) - v21));
					let v138 = (v16 * (bitcast<f32>(v135.z) - v22));
					let v139 = v23 + v93;
					let v140 = color_field_[v139];
					let v141 = v9 + v93;
					let v142 = motion_[v141];
					let v143 = v12 + ((v142.w >> 24u) & 15u) * 6u;
					let v144 = bitcast<f32>(materials_[v143].x);
					let v145 = (((v136 * v136) + (v137 * v137)) + (v138 * v138));
					let v146 = max((1f - v145), 0f);
					let v147 = (v54 * ((v52 * bitcast<f32>(v140.x)) - (v26 * v144)));
					let v148 = (v54 * ((v52 * bitcast<f32>(v140.y)) - (v27 * v144)));
					let v149 = (v54 * ((v52 * bitcast<f32>(v140.z)) - (v28 * v144)));
					let v150 = ((v146 * (v55 * ((v52 * bitcast<f32>(v140.w)) + (v29 * v144)))) + (((v138 * v149) + ((v136 * v147) + (v137 * v148))) * 4f));
					let v151 = bitcast<f32>(materials_[v143].z);
					let v152 = (v151 - v56);
					let v153 = (v146 * (1f - (v57 * (min((v151 + 1f), 1f) * min((v152 * v152), 1f)))));
					let v154 = v17 + v94;
					let v155 = point_[v154];
					let v156 = (v16 * (bitcast<f32>(v155.x) - v20));
					let v157 = (v16 * (bitcast<f32>(v155.y) - v21));
					let v158 = (v16 * (bitcast<f32>(v155.z) - v22));
					let v159 = v23 + v94;
					let v160 = color_field_[v159];
					let v161 = v9 + v94;
					let v162 = motion_[v161];
					let v163 = v12 + ((v162.w >> 24u) & 15u) * 6u;
					let v164 = bitcast<f32>(materials_[v163].x);
					let v165 = (((v156 * v156) + (v157 * v157)) + (v158 * v158));
					let v166 = max((1f - v165), 0f);
					let v167 = (v54 * ((v52 * bitcast<f32>(v160.x)) - (v26 * v164)));
					let v168 = (v54 * ((v52 * bitcast<f32>(v160.y)) - (v27 * v164)));
					let v169 = (v54 * ((v52 * bitcast<f32>(v160.z)) - (v28 * v164)));
					let v170 = ((v166 * (v55 * ((v52 * bitcast<f32>(v160.w)) + (v29 * v164)))) + (((v158 * v169) + ((v156 * v167) + (v157 * v168))) * 4f));
					let v171 = bitcast<f32>(materials_[v163].z);
					let v172 = (v171 - v56);
					let v173 = (v166 * (1f - (v57 * (min((v171 + 1f), 1f) * min((v172 * v172), 1f)))));
					let v174 = v17 + v95;
					let v175 = point_[v174];
					let v176 = (v16 * (bitcast<f32>(v175.x) - v20));
					let v177 = (v16 * (bitcast<f32>(v175.y) - v21));
					let v178 = (v16 * (bitcast<f32>(v175.z) - v22));
					let v179 = v23 + v95;
					let v180 = color_field_[v179];
					let v181 = v9 + v95;
					let v182 = motion_[v181];
					let v183 = v12 + ((v182.w >> 24u) & 15u) * 6u;
					let v184 = bitcast<f32>(materials_[v183].x);
					let v185 = (((v176 * v176) + (v177 * v177)) + (v178 * v178));
					let v186 = max((1f - v185), 0f);
					let v187 = (v54 * ((v52 * bitcast<f32>(v180.x)) - (v26 * v184)));
					let v188 = (v54 * ((v52 * bitcast<f32>(v180.y)) - (v27 * v184)));
					let v189 = (v54 * ((v52 * bitcast<f32>(v180.z)) - (v28 * v184)));
					let v190 = ((v186 * (v55 * ((v52 * bitcast<f32>(v180.w)) + (v29 * v184)))) + (((v178 * v189) + ((v176 * v187) + (v177 * v188))) * 4f));
					let v191 = bitcast<f32>(materials_[v183].z);
					let v192 = (v191 - v56);
					let v193 = (v186 * (1f - (v57 * (min((v191 + 1f), 1f) * min((v192 * v192), 1f)))));
					let v194 = ((((v82 + (v133 * ((v116 * v130) - (v126 * v127)))) + (v153 * ((v136 * v150) - (v146 * v147)))) + (v173 * ((v156 * v170) - (v166 * v167)))) + (v193 * ((v176 * v190) - (v186 * v187))));
					let v195 = ((((v83 + (v133 * ((v117 * v130) - (v126 * v128)))) + (v153 * ((v137 * v150) - (v146 * v148)))) + (v173 * ((v157 * v170) - (v166 * v168)))) + (v193 * ((v177 * v190) - (v186 * v188))));
					let v196 = ((((v84 + (v133 * ((v118 * v130) - (v126 * v129)))) + (v153 * ((v138 * v150) - (v146 * v149)))) + (v173 * ((v158 * v170) - (v166 * v169)))) + (v193 * ((v178 * v190) - (v186 * v189))));
					let v197 = ((((v85 + max((1f - (v125 * 13.444445f)), 0f)) + max((1f - (v145 * 13.444445f)), 0f)) + max((1f - (v165 * 13.444445f)), 0f)) + max((1f - (v185 * 13.444445f)), 0f));
					let v198 = v17 + v96;
					let v199 = point_[v198];
					let v200 = (v16 * (bitcast<f32>(v199.x) - v20));
					let v201 = (v16 * (bitcast<f32>(v199.y) - v21));
					let v202 = (v16 * (bitcast<f32>(v199.z) - v22));
					let v203 = v23 + v96;
					let v204 = color_field_[v203];
					let v205 = v9 + v96;
					let v206 = motion_[v205];
					let v207 = v12 + ((v206.w >> 24u) & 15u) * 6u;
					let v208 = bitcast<f32>(materials_[v207].x);
					let v209 = (((v200 * v200) + (v201 * v201)) + (v202 * v202));
					let v210 = max((1f - v209), 0f);
					let v211 = (v54 * ((v52 * bitcast<f32>(v204.x)) - (v26 * v208)));
					let v212 = (v54 * ((v52 * bitcast<f32>(v204.y)) - (v27 * v208)));
					let v213 = (v54 * ((v52 * bitcast<f32>(v204.z)) - (v28 * v208)));
					let v214 = ((v210 * (v55 * ((v52 * bitcast<f32>(v204.w)) + (v29 * v208)))) + (((v202 * v213) + ((v200 * v211) + (v201 * v212))) * 4f));
					let v215 = bitcast<f32>(materials_[v207].z);
					let v216 = (v215 - v56);
					let v217 = (v210 * (1f - (v57 * (min((v215 + 1f), 1f) * min((v216 * v216), 1f)))));
					let v218 = v17 + v97;
					let v219 = point_[v218];
					let v220 = (v16 * (bitcast<f32>(v219.x) - v20));
					let v221 = (v16 * (bitcast<f32>(v219.y) - v21));
					let v222 = (v16 * (bitcast<f32>(v219.z) - v22));
					let v223 = v23 + v97;
					let v224 = color_field_[v223];
					let v225 = v9 + v97;
					let v226 = motion_[v225];
					let v227 = v12 + ((v226.w >> 24u) & 15u) * 6u;
					let v228 = bitcast<f32>(materials_[v227].x);
					let v229 = (((v220 * v220) + (v221 * v221)) + (v222 * v222));
					let v230 = max((1f - v229), 0f);
					let v231 = (v54 * ((v52 * bitcast<f32>(v224.x)) - (v26 * v228)));
					let v232 = (v54 * ((v52 * bitcast<f32>(v224.y)) - (v27 * v228)));
					let v233 = (v54 * ((v52 * bitcast<f32>(v224.z)) - (v28 * v228)));
					let v234 = ((v230 * (v55 * ((v52 * bitcast<f32>(v224.w)) + (v29 * v228)))) + (((v222 * v233) + ((v220 * v231) + (v221 * v232))) * 4f));
					let v235 = bitcast<f32>(materials_[v227].z);
					let v236 = (v235 - v56);
					let v237 = (v230 * (1f - (v57 * (min((v235 + 1f), 1f) * min((v236 * v236), 1f)))));
					let v238 = ((v194 + (v217 * ((v200 * v214) - (v210 * v211)))) + (v237 * ((v220 * v234) - (v230 * v231))));
					let v239 = ((v195 + (v217 * ((v201 * v214) - (v210 * v212)))) + (v237 * ((v221 * v234) - (v230 * v232))));
					let v240 = ((v196 + (v217 * ((v202 * v214) - (v210 * v213)))) + (v237 * ((v222 * v234) - (v230 * v233))));
					let v241 = ((v197 + max((1f - (v209 * 13.444445f)), 0f)) + max((1f - (v229 * 13.444445f)), 0f));
					if v100 {
						v70 = v238;
						v71 = v239;
						v72 = v240;
						v73 = v241;
						v74 = v98;
						break;
					}
					else {
						v59 = v101;
						v60 = v102;
						v61 = v103;
						v62 = v104;
						v63 = v98;
						v64 = (v80 + 1u);
						v65 = v105;
						v66 = v238;
						v67 = v239;
						v68 = v240;
						v69 = v241;
						continue;
					}
				}
				v46 = v74;
				v47 = (v70 * 0.45454544f);
				v48 = (v71 * 0.45454544f);
				v49 = (v72 * 0.45454544f);
				v50 = v73;
			}
			let v242 = ((v50 + (1f - f32(i32((v46 - v33))))) > 1f);
			let v243 = bitcast<f32>(signature_[19u].x);
			let v244 = (v14 * 3.2f);
			var v245 = 0u;
			if (signature_[8u].z != 0u) {
				let v246 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
				let v247 = bitcast<f32>(signature_[6u].z);
				let v248 = bitcast<f32>(signature_[6u].w);
				let v249 = bitcast<f32>(signature_[7u].x);
				let v250 = (((v247 * v247) + (v248 * v248)) + (v249 * v249));
				var v251 = f32();
				var v252 = f32();
				var v253 = f32();
				var v254 = f32();
				var v255 = f32();
				var v256 = f32();
				var v257 = f32();
				var v258 = f32();
				var v259 = f32();
				var v260 = true;
				if (!((abs(v246) * v250) < 1e-20f)) {
					let v261 = sqrt(v250);
					let v262 = (v261 * (-v246));
					let v263 = (1f / v261);
					let v264 = (v247 * v263);
					let v265 = (v248 * v263);
					let v266 = (v249 * v263);
					let v267 = (abs(v262) < 0.03f);
					var v268 = f32();
					var v269 = true;
					if (!v267) {
						v268 = sin(v262);
						v269 = false;
					}
					var v270 = v268;
					if v269 {
						v270 = (v262 * (1f - ((v262 * v262) / 6f)));
					}
					let v271 = select((1f - cos(v262)), (v262 * (v270 * 0.5f)), v267);
					let v272 = bitcast<f32>(signature_[2u].w);
					let v273 = bitcast<f32>(signature_[3u].x);
					let v274 = bitcast<f32>(signature_[3u].y);
					let v275 = ((v265 * v274) - (v266 * v273));
					let v276 = ((v266 * v272) - (v264 * v274));
					let v277 = ((v264 * v273) - (v265 * v272));
					let v278 = bitcast<f32>(signature_[3u].z);
					let v279 = bitcast<f32>(signature_[3u].w);
					let v280 = bitcast<f32>(signature_[4u].x);
					let v281 = ((v265 * v280) - (v266 * v279));
					let v282 = ((v266 * v278) - (v264 * v280));
					let v283 = ((v264 * v279) - (v265 * v278));
					let v284 = bitcast<f32>(signature_[4u].y);
					let v285 = bitcast<f32>(signature_[4u].z);
					let v286 = bitcast<f32>(signature_[4u].w);
					let v287 = ((v265 * v286) - (v266 * v285));
					let v288 = ((v266 * v284) - (v264 * v286));
					let v289 = ((v264 * v285) - (v265 * v284));
					v251 = ((v286 + (v270 * v289)) + (v271 * ((v264 * v288) - (v265 * v287))));
					v252 = ((v285 + (v270 * v288)) + (v271 * ((v266 * v287) - (v264 * v289))));
					v253 = ((v284 + (v270 * v287)) + (v271 * ((v265 * v289) - (v266 * v288))));
					v254 = ((v280 + (v270 * v283)) + (v271 * ((v264 * v282) - (v265 * v281))));
					v255 = ((v279 + (v270 * v282)) + (v271 * ((v266 * v281) - (v264 * v283))));
					v256 = ((v278 + (v270 * v281)) + (v271 * ((v265 * v283) - (v266 * v282))));
					v257 = ((v272 + (v270 * v275)) + (v271 * ((v265 * v277) - (v266 * v276))));
					v258 = ((v273 + (v270 * v276)) + (v271 * ((v266 * v275) - (v264 * v277))));
					v259 = ((v274 + (v270 * v277)) + (v271 * ((v264 * v276) - (v265 * v275))));
					v260 = false;
				}
				var v290 = v259;
				var v291 = v258;
				var v292 = v257;
				var v293 = v256;
				var v294 = v255;
				var v295 = v254;
				var v296 = v253;
				var v297 = v252;
				var v298 = v251;
				if v260 {
					v290 = bitcast<f32>(signature_[3u].y);
					v291 = bitcast<f32>(signature_[3u].x);
					v292 = bitcast<f32>(signature_[2u].w);
					v293 = bitcast<f32>(signature_[3u].z);
					v294 = bitcast<f32>(signature_[3u].w);
					v295 = bitcast<f32>(signature_[4u].x);
					v296 = bitcast<f32>(signature_[4u].y);
					v297 = bitcast<f32>(signature_[4u].z);
					v298 = bitcast<f32>(signature_[4u].w);
				}
				let v299 = (v20 - (bitcast<f32>(signature_[5u].x) - (v246 * bitcast<f32>(signature_[5u].w))));
				let v300 = (v21 - (bitcast<f32>(signature_[5u].y) - (v246 * bitcast<f32>(signature_[6u].x))));
				let v301 = (v22 - (bitcast<f32>(signature_[5u].z) - (v246 * bitcast<f32>(signature_[6u].y))));
				let v302 = (((v292 * v299) + (v291 * v300)) + (v290 * v301));
				let v303 = (((v293 * v299) + (v294 * v300)) + (v295 * v301));
				let v304 = (((v296 * v299) + (v297 * v300)) + (v298 * v301));
				let v305 = (bitcast<f32>(signature_[7u].y) - v244);
				let v306 = (bitcast<f32>(signature_[7u].z) - v244);
				let v307 = (bitcast<f32>(signature_[7u].w) - v244);
				var v308 = 0u;
				if (max(max((abs(v302) - v305), (abs(v303) - v306)), (abs(v304) - v307)) > 0f) {
					let v309 = ((((select(0u, 2u, (v303 > v306)) | u32((v303 < (-v306)))) << 2u) | (select(0u, 2u, (v302 > v305)) | u32((v302 < (-v305))))) | ((select(0u, 2u, (v304 > v307)) | u32((v304 < (-v307)))) << 4u));
					v308 = v309;
				}
				v245 = v308;
			}
			let v310 = signature_[21u].x;
			var v311 = 0u;
			var v312 = 0u;
			var v313 = 0u;
			if (signature_[21u].y != 0u) {
				let v314 = v310 * 2u + v6;
				let v315 = signature_[21u].z;
				let v316 = v315 + v6 * 2u;
				let v317 = nearby_[v314];
				v311 = v317.x;
				v312 = v40;
				v313 = v316;
			}
			var v318 = 0f;
			var v319 = 0f;
			var v320 = 0f;
			if ((v311 | v245) != 0u) {
				var v321 = 0u;
				if (v245 != 0u) {
					let v322 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v323 = bitcast<f32>(signature_[6u].z);
					let v324 = bitcast<f32>(signature_[6u].w);
					let v325 = bitcast<f32>(signature_[7u].x);
					let v326 = (((v323 * v323) + (v324 * v324)) + (v325 * v325));
					var v327 = f32();
					var v328 = f32();
					var v329 = f32();
					var v330 = f32();
					var v331 = f32();
					var v332 = f32();
					var v333 = f32();
					var v334 = f32();
					var v335 = f32();
					var v336 = true;
					if (!((abs(v322) * v326) < 1e-20f)) {
						let v337 = sqrt(v326);
						let v338 = (v337 * (-v322));
						let v339 = (1f / v337);
						let v340 = (v323 * v339);
						let v341 = (v324 * v339);
						let v342 = (v325 * v339);
						let v343 = (abs(v338) < 0.03f);
						var v344 = f32();
						var v345 = true;
						if (!v343) {
							v344 = sin(v338);
							v345 = false;
						}
						var v346 = v344;
						if v345 {
							v346 = (v338 * (1f - ((v338 * v338) / 6f)));
						}
						let v347 = select((1f - cos(v338)), (v338 * (v346 * 0.5f)), v343);
						let v348 = bitcast<f32>(signature_[2u].w);
						let v349 = bitcast<f32>(signature_[3u].x);
						let v350 = bitcast<f32>(signature_[3u].y);
						let v351 = ((v341 * v350) - (v342 * v349));
						let v352 = ((v342 * v348) - (v340 * v350));
						let v353 = ((v340 * v349) - (v341 * v348));
						let v354 = bitcast<f32>(signature_[3u].z);
						let v355 = bitcast<f32>(signature_[3u].w);
						let v356 = bitcast<f32>(signature_[4u].x);
						let v357 = ((v341 * v356) - (v342 * v355));
						let v358 = ((v342 * v354) - (v340 * v356));
						let v359 = ((v340 * v355) - (v341 * v354));
						let v360 = bitcast<f32>(signature_[4u].y);
						let v361 = bitcast<f32>(signature_[4u].z);
						let v362 = bitcast<f32>(signature_[4u].w);
						let v363 = ((v341 * v362) - (v342 * v361));
						let v364 = ((v342 * v360) - (v340 * v362));
						let v365 = ((v340 * v361) - (v341 * v360));
						v327 = ((v362 + (v346 * v365)) + (v347 * ((v340 * v364) - (v341 * v363))));
						v328 = ((v361 + (v346 * v364)) + (v347 * ((v342 * v363) - (v340 * v365))));
						v329 = ((v360 + (v346 * v363)) + (v347 * ((v341 * v365) - (v342 * v364))));
						v330 = ((v356 + (v346 * v359)) + (v347 * ((v340 * v358) - (v341 * v357))));
						v331 = ((v355 + (v346 * v358)) + (v347 * ((v342 * v357) - (v340 * v359))));
						v332 = ((v354 + (v346 * v357)) + (v347 * ((v341 * v359) - (v342 * v358))));
						v333 = ((v348 + (v346 * v351)) + (v347 * ((v341 * v353) - (v342 * v352))));
						v334 = ((v349 + (v346 * v352)) + (v347 * ((v342 * v351) - (v340 * v353))));
						v335 = ((v350 + (v346 * v353)) + (v347 * ((v340 * v352) - (v341 * v351))));
						v336 = false;
					}
					var v366 = v335;
					var v367 = v334;
					var v368 = v333;
					var v369 = v332;
					var v370 = v331;
					var v371 = v330;
					var v372 = v329;
					var v373 = v328;
					var v374 = v327;
					if v336 {
						v366 = bitcast<f32>(signature_[3u].y);
						v367 = bitcast<f32>(signature_[3u].x);
						v368 = bitcast<f32>(signature_[2u].w);
						v369 = bitcast<f32>(signature_[3u].z);
						v370 = bitcast<f32>(signature_[3u].w);
						v371 = bitcast<f32>(signature_[4u].x);
						v372 = bitcast<f32>(signature_[4u].y);
						v373 = bitcast<f32>(signature_[4u].z);
						v374 = bitcast<f32>(signature_[4u].w);
					}
					let v375 = (v20 - (bitcast<f32>(signature_[5u].x) - (v322 * bitcast<f32>(signature_[5u].w))));
					let v376 = (v21 - (bitcast<f32>(signature_[5u].y) - (v322 * bitcast<f32>(signature_[6u].x))));
					let v377 = (v22 - (bitcast<f32>(signature_[5u].z) - (v322 * bitcast<f32>(signature_[6u].y))));
					let v378 = (((v368 * v375) + (v367 * v376)) + (v366 * v377));
					let v379 = (((v369 * v375) + (v370 * v376)) + (v371 * v377));
					let v380 = (((v372 * v375) + (v373 * v376)) + (v374 * v377));
					let v381 = bitcast<f32>(signature_[7u].y);
					let v382 = bitcast<f32>(signature_[7u].z);
					let v383 = bitcast<f32>(signature_[7u].w);
					var v384 = v245;
					var v385 = 0u;
					var v386 = u32();
					loop {
						let v387 = v384;
						let v388 = v385;
						let v389 = countTrailingZeros(v387);
						let v390 = select(0f, 1f, (v389 < 2u));
						let v391 = select(0f, 1f, ((v389 & 30u) == 2u));
						let v392 = select(0f, 1f, (v389 > 3u));
						let v393 = ((v389 & 1u) == 0u);
						let v394 = select((-v392), v392, v393);
						let v395 = select((-v391), v391, v393);
						let v396 = select((-v390), v390, v393);
						let v397 = (((v383 * v392) + ((v381 * v390) + (v382 * v391))) + ((v380 * v394) + ((v378 * v396) + (v379 * v395))));
						let v398 = ((v372 * v394) + ((v368 * v396) + (v369 * v395)));
						let v399 = ((v373 * v394) + ((v367 * v396) + (v370 * v395)));
						let v400 = ((v374 * v394) + ((v366 * v396) + (v371 * v395)));
						var v401 = 0u;
						if (v388 != 0u) {
							var v402 = v388;
							var v403 = u32();
							loop {
								let v404 = v402;
								let v405 = (v404 + 4294967295u);
								let v406 = v405 * 2u;
								let v407 = stack[v406 * 4u + 4u];
								var v408 = v404;
								var v409 = true;
								if (bitcast<f32>(v407) > v397) {
									if (v404 < 5u) {
										let v410 = v404 * 2u;
										let v411 = stack[v406 * 4u + 1u];
										let v412 = stack[v406 * 4u + 2u];
										let v413 = stack[v406 * 4u + 3u];
										let v414 = stack[v406 * 4u + 4u];
										let v415 = stack[v406 * 4u + 5u];
										let v416 = stack[v406 * 4u + 6u];
										let v417 = stack[v406 * 4u + 7u];
										let v418 = stack[v406 * 4u + 8u];
										stack[v410 * 4u + 1u] = v411;
										stack[v410 * 4u + 2u] = v412;
										stack[v410 * 4u + 3u] = v413;
										stack[v410 * 4u + 4u] = v414;
										stack[v410 * 4u + 5u] = v415;
										stack[v410 * 4u + 6u] = v416;
										stack[v410 * 4u + 7u] = v417;
										stack[v410 * 4u + 8u] = v418;
									}
									v408 = 0u;
									v409 = (v405 == 0u);
								}
								if v409 {
									v403 = v408;
									break;
								}
								else {
									v402 = v405;
									continue;
								}
							}
							v401 = v403;
						}
						if (v401 < 5u) {
							let v419 = v401 * 2u;
							stack[v419 * 4u + 1u] = bitcast<u32>(v398);
							stack[v419 * 4u + 2u] = bitcast<u32>(v399);
							stack[v419 * 4u + 3u] = bitcast<u32>(v400);
							stack[v419 * 4u + 4u] = bitcast<u32>(v397);
							stack[v419 * 4u + 5u] = 1065353216u;
							stack[v419 * 4u + 6u] = 4294967295u;
							stack[v419 * 4u + 7u] = 0u;
							stack[v419 * 4u + 8u] = 2137108966u;
						}
						let v420 = (min(v388, 4u) + 1u);
						let v421 = ((v387 + 4294967295u) & v387);
						if (v421 == 0u) {
							v386 = v420;
							break;
						}
						else {
							v384 = v421;
							v385 = v420;
							continue;
						}
					}
					v321 = v386;
				}
				var v422 = v321;
				if (v311 != 0u) {
					let v423 = (v311 != 1u);
					let v424 = signature_[13u].x;
					var v425 = 0u;
					var v426 = v321;
					var v427 = u32();
					loop {
						let v428 = v425;
						let v429 = v426;
						let v430 = v313 + (v428 * v312) * 2u;
						let v431 = contacts_[v430];
						let v432 = bitcast<f32>(v431.x);
						let v433 = bitcast<f32>(v431.y);
						let v434 = bitcast<f32>(v431.z);
						let v435 = bitcast<f32>(v431.w);
						let v436 = contacts_[v430 + 1u];
						let v437 = bitcast<f32>(v436.x);
						let v438 = bitcast<f32>(v436.y);
						let v439 = bitcast<f32>(v436.z);
						let v440 = (v436.w & 4095u);
						var v441 = 0f;
						if v423 {
							let v442 = v424 + v440 * 27u;
							let v443 = colliders_[v442 + 26u];
							v441 = ((bitcast<f32>(v443.y) + bitcast<f32>(v443.z)) + bitcast<f32>(v443.w));
						}
						let v444 = (v436.w >> 12u);
						let v445 = (((v437 * v437) + (v438 * v438)) + (v439 * v439));
						let v446 = (v445 > 0f);
						let v447 = (((v432 * v437) + (v433 * v438)) + (v434 * v439));
						let v448 = ((v447 < 0f) & ((v447 * v447) > (v445 * 0.85f)));
						let v449 = select(3e+38f, v441, (v441 > 0f));
						var v450 = 0u;
						if (v429 != 0u) {
							var v451 = v429;
							var v452 = u32();
							loop {
								let v453 = v451;
								let v454 = (v453 + 4294967295u);
								let v455 = v454 * 2u;
								let v456 = stack[v455 * 4u + 4u];
								var v457 = v453;
								var v458 = true;
								if (bitcast<f32>(v456) > v435) {
									if (v453 < 5u) {
										let v459 = v453 * 2u;
										let v460 = stack[v455 * 4u + 1u];
										let v461 = stack[v455 * 4u + 2u];
										let v462 = stack[v455 * 4u + 3u];
										let v463 = stack[v455 * 4u + 4u];
										let v464 = stack[v455 * 4u + 5u];
										let v465 = stack[v455 * 4u + 6u];
										let v466 = stack[v455 * 4u + 7u];
										let v467 = stack[v455 * 4u + 8u];
										stack[v459 * 4u + 1u] = v460;
										stack[v459 * 4u + 2u] = v461;
										stack[v459 * 4u + 3u] = v462;
										stack[v459 * 4u + 4u] = v463;
										stack[v459 * 4u + 5u] = v464;
										stack[v459 * 4u + 6u] = v465;
										stack[v459 * 4u + 7u] = v466;
										stack[v459 * 4u + 8u] = v467;
									}
									v457 = 0u;
									v458 = (v454 == 0u);
								}
								if v458 {
									v452 = v457;
									break;
								}
								else {
									v451 = v454;
									continue;
								}
							}
							v450 = v452;
						}
						if (v450 < 5u) {
							let v468 = v450 * 2u;
							stack[v468 * 4u + 1u] = bitcast<u32>(v432);
							stack[v468 * 4u + 2u] = bitcast<u32>(v433);
							stack[v468 * 4u + 3u] = bitcast<u32>(v434);
							stack[v468 * 4u + 4u] = bitcast<u32>(v435);
							stack[v468 * 4u + 5u] = 1065353216u;
							stack[v468 * 4u + 6u] = v440;
							stack[v468 * 4u + 7u] = ((select(0u, 1048576u, v446) | v444) | select(0u, 2097152u, v448));
							stack[v468 * 4u + 8u] = bitcast<u32>(v449);
						}
						let v469 = (min(v429, 4u) + 1u);
						let v470 = (v428 + 1u);
						if (v470 == v311) {
							v427 = v469;
							break;
						}
						else {
							v425 = v470;
							v426 = v469;
							continue;
						}
					}
					v422 = v427;
				}
				let v471 = (v422 > 1u);
				if ((v311 != 0u) & v471) {
					var v472 = 0u;
					loop {
						let v473 = v472;
						let v474 = v473 * 2u;
						let v475 = stack[v474 * 4u + 4u];
						stack[v473 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v475));
						let v476 = stack[v474 * 4u + 1u];
						let v477 = stack[v474 * 4u + 2u];
						let v478 = stack[v474 * 4u + 3u];
						stack[v473 * 4u + 42u] = v476;
						stack[v473 * 4u + 43u] = v477;
						stack[v473 * 4u + 44u] = v478;
						let v479 = (v473 + 1u);
						if (v479 == v422) {
							break;
						}
						else {
							v472 = v479;
							continue;
						}
					}
					let v480 = stack[41u];
					let v481 = bitcast<f32>(v480);
					var v482 = 0u;
					loop {
						let v483 = v482;
						let v484 = stack[v483 * 4u + 41u];
						let v485 = stack[v483 * 4u + 42u];
						let v486 = bitcast<f32>(v485);
						let v487 = stack[v483 * 4u + 43u];
						let v488 = bitcast<f32>(v487);
						let v489 = stack[v483 * 4u + 44u];
						let v490 = bitcast<f32>(v489);
						var v491 = v490;
						var v492 = v488;
						var v493 = v486;
						var v494 = bitcast<f32>(v484);
						var v495 = 0u;
						var v496 = f32();
						var v497 = f32();
						var v498 = f32();
						var v499 = f32();
						loop {
							let v500 = v491;
							let v501 = v492;
							let v502 = v493;
							let v503 = v494;
							let v504 = v495;
							let v505 = stack[v504 * 4u + 42u];
							let v506 = bitcast<f32>(v505);
							let v507 = stack[v504 * 4u + 43u];
							let v508 = bitcast<f32>(v507);
							let v509 = stack[v504 * 4u + 44u];
							let v510 = bitcast<f32>(v509);
							let v511 = min(max((((((v486 * v506) + (v488 * v508)) + (v490 * v510)) + (-0.42f)) * 16.666666f), 0f), 1f);
							var v512 = v503;
							var v513 = v502;
							var v514 = v501;
							var v515 = v500;
							if (!((v504 == v483) | (v511 == 0f))) {
								let v516 = stack[v504 * 4u + 41u];
								let v517 = bitcast<f32>(v516);
								let v518 = (max((v481 * (1f - (((v502 * v506) + (v501 * v508)) + (v500 * v510)))), 0f) + 1e-09f);
								let v519 = min(max(((((v503 - v517) * 0.5f) / v518) + 0.5f), 0f), 1f);
								let v520 = (v511 * v519);
								let v521 = (v502 + ((v506 - v502) * v520));
								let v522 = (v501 + ((v508 - v501) * v520));
								let v523 = (v500 + ((v510 - v500) * v520));
								let v524 = inverseSqrt((((v523 * v523) + ((v521 * v521) + (v522 * v522))) + 1e-30f));
								v512 = (v503 + (v520 * ((v517 - v503) - (v518 * (1f - v519)))));
								v513 = (v524 * v521);
								v514 = (v524 * v522);
								v515 = (v524 * v523);
							}
							let v525 = (v504 + 1u);
							if (v525 == v422) {
								v496 = v512;
								v497 = v513;
								v498 = v514;
								v499 = v515;
								break;
							}
							else {
								v491 = v515;
								v492 = v514;
								v493 = v513;
								v494 = v512;
								v495 = v525;
								continue;
							}
						}
						let v526 = v483 * 2u;
						stack[v526 * 4u + 4u] = bitcast<u32>(v496);
						stack[v526 * 4u + 1u] = bitcast<u32>(v497);
						stack[v526 * 4u + 2u] = bitcast<u32>(v498);
						stack[v526 * 4u + 3u] = bitcast<u32>(v499);
						let v527 = (v483 + 1u);
						if (v527 == v422) {
							break;
						}
						else {
							v482 = v527;
							continue;
						}
					}
				}
				if v471 {
					var v528 = 1u;
					loop {
						let v529 = v528;
						let v530 = v529 * 2u;
						let v531 = stack[v530 * 4u + 5u];
						let v532 = stack[v530 * 4u + 1u];
						let v533 = bitcast<f32>(v532);
						let v534 = stack[v530 * 4u + 2u];
						let v535 = bitcast<f32>(v534);
						let v536 = stack[v530 * 4u + 3u];
						let v537 = bitcast<f32>(v536);
						var v538 = bitcast<f32>(v531);
						var v539 = 0u;
						var v540 = f32();
						loop {
							let v541 = v538;
							let v542 = v539;
							let v543 = v542 * 2u;
							let v544 = stack[v543 * 4u + 1u];
							let v545 = stack[v543 * 4u + 2u];
							let v546 = stack[v543 * 4u + 3u];
							let v547 = (v541 * (1f - min(max((((((v533 * bitcast<f32>(v544)) + (v535 * bitcast<f32>(v545))) + (v537 * bitcast<f32>(v546))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v548 = (v542 + 1u);
							if (v548 == v529) {
								v540 = v547;
								break;
							}
							else {
								v538 = v547;
								v539 = v548;
								continue;
							}
						}
						stack[v530 * 4u + 5u] = bitcast<u32>(v540);
						let v549 = (v529 + 1u);
						if (v549 == v422) {
							break;
						}
						else {
							v528 = v549;
							continue;
						}
					}
				}
				var v550 = 0f;
				var v551 = 0f;
				var v552 = 0f;
				if (v422 != 0u) {
					let v553 = ((v29 * 3.3f) * select(0.23746471f, 0.2223727f, (signature_[2u].z == 0u)));
					let v554 = (v243 * (bitcast<f32>(signature_[18u].w) / (v15 * v15)));
					let v555 = signature_[13u].x;
					let v556 = signature_[15u].x;
					var v557 = 0u;
					var v558 = 0f;
					var v559 = 0f;
					var v560 = 0f;
					var v561 = f32();
					var v562 = f32();
					var v563 = f32();
					loop {
						let v564 = v557;
						let v565 = v558;
						let v566 = v559;
						let v567 = v560;
						let v568 = v564 * 2u;
						let v569 = stack[v568 * 4u + 1u];
						let v570 = bitcast<f32>(v569);
						let v571 = stack[v568 * 4u + 2u];
						let v572 = bitcast<f32>(v571);
						let v573 = stack[v568 * 4u + 3u];
						let v574 = bitcast<f32>(v573);
						let v575 = stack[v568 * 4u + 4u];
						let v576 = stack[v568 * 4u + 5u];
						let v577 = stack[v568 * 4u + 6u];
						let v578 = min(max(((1.25f - ((bitcast<f32>(v575) * 0.5f) / v14)) * 1.3333334f), 0f), 1f);
						let v579 = (((v553 + ((((v26 * v570) + (v27 * v572)) + (v28 * v574)) * 0.3f)) * 4f) + (((bitcast<f32>(materials_[v13 + 1u].w) * bitcast<f32>(materials_[v13 + 1u].z)) * 6f) * (1f - v578)));
						let v580 = (((bitcast<f32>(v576) * (-1.3333334f)) * v578) * v579);
						let v581 = (v570 * v580);
						let v582 = (v572 * v580);
						let v583 = (v574 * v580);
						let v584 = (v565 + v581);
						let v585 = (v566 + v582);
						let v586 = (v567 + v583);
						let v587 = (v554 * v581);
						let v588 = (v554 * v582);
						let v589 = (v554 * v583);
						if (v577 != 4294967295u) {
							let v590 = v555 + v577 * 27u;
							let v591 = colliders_[v590 + 24u];
							let v592 = bitcast<f32>(v591.z);
							if (!(v592 == 0f)) {
								if (!(((v589 * v589) + ((v587 * v587) + (v588 * v588))) == 0f)) {
									let v593 = colliders_[v590 + 21u];
									let v594 = colliders_[v590 + 22u];
									let v595 = (v20 - bitcast<f32>(v593.w));
									let v596 = (v21 - bitcast<f32>(v594.x));
									let v597 = (v22 - bitcast<f32>(v594.y));
									let v598 = (1f / v592);
									let v599 = (v598 * ((v588 * v597) - (v589 * v596)));
									let v600 = (v598 * ((v589 * v595) - (v587 * v597)));
									let v601 = (v598 * ((v587 * v596) - (v588 * v595)));
									let v602 = v556 * 2u + v577 * 31u;
									let v603 = wide_from_float(min(max((v587 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v604 = u32(atomicAdd(&impulse_sums_[v602 * 2u], u32(v603.x)));
									let v605 = (u32((v604 > (v603.x ^ 4294967295u))) + vec2u(v603.y >> 0u, 0u).x);
									if (v605 != 0u) {
										atomicAdd(&impulse_sums_[v602 * 2u + 1u], u32(v605));
									}
									let v606 = wide_from_float(min(max((v588 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v607 = u32(atomicAdd(&impulse_sums_[v602 * 2u + 2u], u32(v606.x)));
									let v608 = (u32((v607 > (v606.x ^ 4294967295u))) + vec2u(v606.y >> 0u, 0u).x);
									if (v608 != 0u) {
										atomicAdd(&impulse_sums_[v602 * 2u + 3u], u32(v608));
									}
									let v609 = wide_from_float(min(max((v589 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v610 = u32(atomicAdd(&impulse_sums_[v602 * 2u + 4u], u32(v609.x)));
									let v611 = (u32((v610 > (v609.x ^ 4294967295u))) + vec2u(v609.y >> 0u, 0u).x);
									if (v611 != 0u) {
										atomicAdd(&impulse_sums_[v602 * 2u + 5u], u32(v611));
									}
									let v612 = wide_from_float(min(max((v599 * 16777216f), (-1e+15f)), 1e+15f));
									let v613 = u32(atomicAdd(&impulse_sums_[v602 * 2u + 6u], u32(v612.x)));
									let v614 = (u32((v613 > (v612.x ^ 4294967295u))) + vec2u(v612.y >> 0u, 0u).x);
									if (v614 != 0u) {
										atomicAdd(&impulse_sums_[v602 * 2u + 7u], u32(v614));
									}
									let v615 = wide_from_float(min(max((v600 * 16777216f), (-1e+15f)), 1e+15f));
									let v616 = u32(atomicAdd(&impulse_sums_[v602 * 2u + 8u], u32(v615.x)));
									let v617 = (u32((v616 > (v615.x ^ 4294967295u))) + vec2u(v615.y >> 0u, 0u).x);
									if (v617 != 0u) {
										atomicAdd(&impulse_sums_[v602 * 2u + 9u], u32(v617));
									}
									let v618 = wide_from_float(min(max((v601 * 16777216f), (-1e+15f)), 1e+15f));
									let v619 = u32(atomicAdd(&impulse_sums_[v602 * 2u + 10u], u32(v618.x)));
									let v620 = (u32((v619 > (v618.x ^ 4294967295u))) + vec2u(v618.y >> 0u, 0u).x);
									if (v620 != 0u) {
										atomicAdd(&impulse_sums_[v602 * 2u + 11u], u32(v620));
									}
								}
							}
						}
						let v621 = (v564 + 1u);
						if (v621 == v422) {
							v561 = v584;
							v562 = v585;
							v563 = v586;
							break;
						}
						else {
							v557 = v621;
							v558 = v584;
							v559 = v585;
							v560 = v586;
							continue;
						}
					}
					v550 = v561;
					v551 = v562;
					v552 = v563;
				}
				v318 = v550;
				v319 = v551;
				v320 = v552;
			}
			let v622 = (bitcast<f32>(signature_[18u].w) / (v15 * v15));
			let v623 = ((v47 + v318) * v622);
			let v624 = ((v48 + v319) * v622);
			let v625 = ((v49 + v320) * v622);
			var v626 = v623;
			var v627 = v624;
			var v628 = v625;
			if v242 {
				var v629 = v625;
				var v630 = v624;
				var v631 = v623;
				if (materials_[v13 + 4u].x == 0u) {
					let v632 = (0.5f / v14);
					let v633 = neighbor_count_[v31];
					var v634 = 0f;
					var v635 = 0f;
					var v636 = 0f;
					if ((v633 + 4294967295u) < 4294967294u) {
						let v637 = (((signature_[17u].x + 5u) / 6u) << 2u);
						let v638 = v34 * 4u + v6;
						var v639 = 0u;
						var v640 = 0u;
						var v641 = 0u;
						var v642 = 0u;
						var v643 = 0u;
						var v644 = 0u;
						var v645 = 0u;
						var v646 = 0f;
						var v647 = 0f;
						var v648 = 0f;
						var v649 = f32();
						var v650 = f32();
						var v651 = f32();
						loop {
							let v652 = v639;
							let v653 = v640;
							let v654 = v641;
							let v655 = v642;
							let v656 = v643;
							let v657 = v644;
							let v658 = v645;
							let v659 = v646;
							let v660 = v647;
							let v661 = v648;
							let v662 = (v658 / 6u);
							var v663 = v657;
							var v664 = v656;
							var v665 = v655;
							var v666 = v654;
							var v667 = v653;
							var v668 = v652;
							if ((v662 * 4294967290u) == (0u - v658)) {
								let v669 = v35 + (v662 * v40);
								let v670 = neighbors_[v669 * 4u];
								let v671 = neighbors_[v669 * 4u + 1u];
								let v672 = neighbors_[v669 * 4u + 2u];
								let v673 = neighbors_[v669 * 4u + 3u];
								var v674 = 0u;
								if v41 {
									let v675 = v638 + ((v662 + v637) * v40);
									let v676 = neighbors_[v675];
									v674 = v676;
								}
								let v677 = (v670 & 2097151u);
								let v678 = (rotate_in(v671, v670, 11u) & 2097151u);
								let v679 = (v671 >> 10u);
								let v680 = (v672 & 2097151u);
								let v681 = (rotate_in(v673, v672, 11u) & 2097151u);
								let v682 = (v673 >> 10u);
								var v683 = v682;
								var v684 = v681;
								var v685 = v680;
								var v686 = v679;
								var v687 = v678;
								var v688 = v677;
								if (v674 != 0u) {
									v683 = (((v674 << 1u) & 31457280u) | v682);
									v684 = (((v674 << 5u) & 31457280u) | v681);
									v685 = (((v674 << 9u) & 31457280u) | v680);
									v686 = (((v674 << 13u) & 31457280u) | v679);
									v687 = (((v674 << 17u) & 31457280u) | v678);
									v688 = (((v674 << 21u) & 31457280u) | v677);
								}
								v663 = v683;
								v664 = v684;
								v665 = v685;
								v666 = v686;
								v667 = v687;
								v668 = v688;
							}
							let v689 = v17 + v668;
							let v690 = point_[v689];
							let v691 = (v632 * (bitcast<f32>(v690.x) - v20));
							let v692 = (v632 * (bitcast<f32>(v690.y) - v21));
							let v693 = (v632 * (bitcast<f32>(v690.z) - v22));
							let v694 = sqrt((((v691 * v691) + (v692 * v692)) + (v693 * v693)));
							var v695 = v661;
							var v696 = v660;
							var v697 = v659;
							if (!(v694 >= 0.6f)) {
								let v698 = v9 + v668;
								let v699 = motion_[v698];
								let v700 = v12 + ((v699.w >> 24u) & 15u) * 6u;
								var v701 = v659;
								var v702 = v660;
								var v703 = v661;
								if (materials_[v700 + 4u].x == 0u) {
									var v704 = f32();
									var v705 = f32();
									var v706 = f32();
									var v707 = true;
									if (!(v694 > 1e-06f)) {
										let v708 = min(v19.w, v690.w);
										let v709 = (((v708 >> 16u) ^ v708) * 2246822507u);
										let v710 = (((v709 >> 13u) ^ v709) * 3266489909u);
										let v711 = ((max(v19.w, v690.w) + 2654435769u) + ((v710 >> 16u) ^ v710));
										let v712 = (((v711 >> 16u) ^ v711) * 2246822507u);
										let v713 = (((v712 >> 13u) ^ v712) * 3266489909u);
										let v714 = ((v713 >> 16u) ^ v713);
										let v715 = ((f32((v714 & 1023u)) + (-511.5f)) * 0.001953125f);
										let v716 = ((f32(((v714 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f);
										let v717 = ((f32(((v713 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f);
										let v718 = inverseSqrt(((v717 * v717) + ((v715 * v715) + (v716 * v716))));
										let v719 = select((-v718), v718, (v19.w < v690.w));
										v704 = (v717 * v719);
										v705 = (v716 * v719);
										v706 = (v715 * v719);
										v707 = false;
									}
									var v720 = v706;
									var v721 = v705;
									var v722 = v704;
									if v707 {
										let v723 = (1f / v694);
										v720 = (v691 * v723);
										v721 = (v692 * v723);
										v722 = (v693 * v723);
									}
									let v724 = (0.6f - v694);
									v701 = (v659 - (v724 * v720));
									v702 = (v660 - (v724 * v721));
									v703 = (v661 - (v724 * v722));
								}
								v695 = v703;
								v696 = v702;
								v697 = v701;
							}
							let v725 = (v658 + 1u);
							if (v725 == v633) {
								v649 = v695;
								v650 = v696;
								v651 = v697;
								break;
							}
							else {
								v639 = v667;
								v640 = v666;
								v641 = v665;
								v642 = v664;
								v643 = v663;
								v644 = v6;
								v645 = v725;
								v646 = v697;
								v647 = v696;
								v648 = v695;
								continue;
							}
						}
						v634 = v651;
						v635 = v650;
						v636 = v649;
					}
					let v726 = ((v636 * v636) + ((v635 * v635) + (v634 * v634)));
					var v727 = v634;
					var v728 = v635;
					var v729 = v636;
					if (v726 > 0.36723602f) {
						let v730 = (inverseSqrt(v726) * 0.606f);
						v727 = (v634 * v730);
						v728 = (v635 * v730);
						v729 = (v636 * v730);
					}
					let v731 = (v15 * min((0.1f / (v243 * v243)), 2e+02f));
					v629 = (v625 + (v731 * v729));
					v630 = (v624 + (v731 * v728));
					v631 = (v623 + (v731 * v727));
				}
				v626 = v631;
				v627 = v630;
				v628 = v629;
			}
			let v732 = (v243 / bitcast<f32>(materials_[v13 + 1u].x));
			let v733 = motion_[v10];
			motion_[v10].x = bitcast<u32>((bitcast<f32>(v733.x) + (v626 * v732)));
			motion_[v10].y = bitcast<u32>(((v627 * v732) + bitcast<f32>(v733.y)));
			motion_[v10].z = bitcast<u32>(((v628 * v732) + bitcast<f32>(v733.z)));
		}
	}
}
