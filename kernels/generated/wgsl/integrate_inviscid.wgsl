@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<i32>>;
@group(0) @binding(32) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(33) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(40) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(41) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(42) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(43) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(46) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(47) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(48) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(49) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(50) var<storage, read_write> motion_next_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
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
	var local0: array<u32, 8>;
	var local1: array<u32, 8>;
	var stack: array<u32, 143>;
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
		let v7 = signature_[25u].z;
		var v8 = u32();
		var v9 = u32();
		var v10 = true;
		if (v7 != 0u) {
			var v11 = u32();
			var v12 = u32();
			var v13 = true;
			if (v6 >= v7) {
				let v14 = (v6 - v7);
				let v15 = signature_[22u].z;
				let v16 = u32(atomicLoad(&state_[v15 * 4u]));
				var v17 = 4294967295u;
				if (v14 < v16) {
					let v18 = signature_[21u].z;
					let v19 = v18 + v14;
					let v20 = nearest_walls_[v19];
					let v21 = bitcast<f32>(v20.x);
					let v22 = bitcast<f32>(v20.y);
					let v23 = bitcast<f32>(v20.z);
					v17 = select(4294967295u, v14, ((((v21 * v21) + (v22 * v22)) + (v23 * v23)) == 0f));
				}
				v11 = v17;
				v12 = v15;
				v13 = false;
			}
			var v24 = v11;
			var v25 = v12;
			if v13 {
				let v26 = signature_[22u].z;
				let v27 = u32(atomicLoad(&state_[v26 * 4u + 8u]));
				var v28 = 4294967295u;
				if (v6 < v27) {
					let v29 = signature_[24u].x;
					let v30 = v29 * 4u + signature_[17u].z;
					let v31 = v30 + v6;
					let v32 = near_colliders_[v31];
					v28 = v32;
				}
				v24 = v28;
				v25 = v26;
			}
			v8 = v24;
			v9 = v25;
			v10 = false;
		}
		var v33 = v9;
		var v34 = v8;
		if v10 {
			let v35 = signature_[22u].z;
			v33 = v35;
			v34 = v6;
		}
		let v36 = u32(atomicLoad(&state_[v33 * 4u]));
		if (v34 < v36) {
			let v37 = signature_[16u].z;
			let v38 = v37 * 4u + v34;
			let v39 = neighbor_count_[v38];
			var v40 = u32();
			var v41 = f32();
			var v42 = f32();
			var v43 = f32();
			var v44 = false;
			var v45 = true;
			if ((v39 & 3221225472u) != 1073741824u) {
				let v46 = bitcast<f32>(signature_[0u].z);
				let v47 = (v46 * 2f);
				let v48 = (1f / v47);
				let v49 = (v48 * 0.43478262f);
				let v50 = bitcast<f32>(signature_[18u].x);
				let v51 = signature_[20u].x;
				let v52 = v51 + v34;
				let v53 = pressure_point_[v52];
				let v54 = bitcast<f32>(v53.x);
				let v55 = bitcast<f32>(v53.y);
				let v56 = bitcast<f32>(v53.z);
				let v57 = bitcast<f32>(v53.w);
				let v58 = (v57 * min(max(((v57 * 4f) + 3f), 0f), 1f));
				let v59 = signature_[24u].z;
				let v60 = v59 + v34;
				let v61 = motion_[v60];
				let v62 = bitcast<f32>(v61.x);
				let v63 = bitcast<f32>(v61.y);
				let v64 = bitcast<f32>(v61.z);
				let v65 = signature_[10u].x;
				let v66 = v65 + ((v61.w >> 24u) & 15u) * 6u;
				let v67 = signature_[20u].z;
				let v68 = v67 * 2u + v34;
				let v69 = density_state_[v68];
				let v70 = bitcast<f32>(v69.y);
				let v71 = max(bitcast<f32>(v69.x), 1f);
				let v72 = signature_[22u].x;
				let v73 = (signature_[22u].y == 0u);
				let v74 = select(0f, (1f / (v71 * v71)), v73);
				let v75 = (signature_[2u].z == 0u);
				let v76 = select(0.07846711f, 0.05230768f, v75);
				let v77 = select((v39 & 1073741823u), 0u, (v39 == 4294967295u));
				let v78 = signature_[16u].x;
				let v79 = v78 + v34;
				let v80 = neighbors_[v79 * 4u];
				let v81 = neighbors_[v79 * 4u + 1u];
				let v82 = neighbors_[v79 * 4u + 2u];
				let v83 = neighbors_[v79 * 4u + 3u];
				let v84 = signature_[17u].z;
				let v85 = (v84 > 2097152u);
				var v86 = 0u;
				if v85 {
					let v87 = v78 + u32(i32(((v84 << 2u) * ((signature_[17u].x + 5u) / 6u))) >> 2u);
					let v88 = v87 * 4u + v34;
					let v89 = neighbors_[v88];
					v86 = v89;
				}
				var v90 = 0f;
				var v91 = 0f;
				var v92 = 0f;
				var v93 = 0f;
				var v94 = 0f;
				var v95 = 0f;
				if (v77 != 0u) {
					let v96 = (((signature_[17u].x + 5u) / 6u) << 2u);
					let v97 = (v47 * (v47 * 1e-06f));
					let v98 = (((v77 + 4294967295u) / 6u) + 1u);
					let v99 = v78 * 4u + v34;
					var v100 = v80;
					var v101 = v81;
					var v102 = v82;
					var v103 = v83;
					var v104 = 0u;
					var v105 = 1u;
					var v106 = v86;
					var v107 = 0f;
					var v108 = 0f;
					var v109 = 0f;
					var v110 = 0f;
					var v111 = 0f;
					var v112 = 0f;
					var v113 = f32();
					var v114 = f32();
					var v115 = f32();
					var v116 = f32();
					var v117 = f32();
					var v118 = f32();
					loop {
						let v119 = v100;
						let v120 = v101;
						let v121 = v102;
						let v122 = v103;
						let v123 = v104;
						let v124 = v105;
						let v125 = v106;
						let v126 = v107;
						let v127 = v108;
						let v128 = v109;
						let v129 = v110;
						let v130 = v111;
						let v131 = v112;
						let v132 = (v119 & 2097151u);
						let v133 = (rotate_in(v120, v119, 11u) & 2097151u);
						let v134 = (v120 >> 10u);
						let v135 = (v121 & 2097151u);
						let v136 = (rotate_in(v122, v121, 11u) & 2097151u);
						let v137 = (v122 >> 10u);
						var v138 = v132;
						var v139 = v133;
						var v140 = v134;
						var v141 = v135;
						var v142 = v136;
						var v143 = v137;
						if (v125 != 0u) {
							v138 = (((v125 << 21u) & 31457280u) | v132);
							v139 = (((v125 << 17u) & 31457280u) | v133);
							v140 = (((v125 << 13u) & 31457280u) | v134);
							v141 = (((v125 << 9u) & 31457280u) | v135);
							v142 = (((v125 << 5u) & 31457280u) | v136);
							v143 = (((v125 << 1u) & 31457280u) | v137);
						}
						let v144 = (v123 + 6u);
						var v145 = v119;
						var v146 = v120;
						var v147 = v121;
						var v148 = v122;
						var v149 = v125;
						if (v144 < v77) {
							let v150 = v79 + (v124 * v84);
							let v151 = neighbors_[v150 * 4u];
							let v152 = neighbors_[v150 * 4u + 1u];
							let v153 = neighbors_[v150 * 4u + 2u];
							let v154 = neighbors_[v150 * 4u + 3u];
							var v155 = 0u;
							if v85 {
								let v156 = v99 + ((v124 + v96) * v84);
								let v157 = neighbors_[v156];
								v155 = v157;
							}
							v145 = v151;
							v146 = v152;
							v147 = v153;
							v148 = v154;
							v149 = v155;
						}
						let v158 = v51 + v138;
						let v159 = pressure_point_[v158];
						let v160 = (bitcast<f32>(v159.x) - v54);
						let v161 = (bitcast<f32>(v159.y) - v55);
						let v162 = (bitcast<f32>(v159.z) - v56);
						let v163 = min(max((1f - (v49 * sqrt(((v160 * v160) + ((v161 * v161) + (v97 + (v162 * v162))))))), 0f), 1f);
						let v164 = (0.5f - v163);
						let v165 = ((v164 * ((v164 * ((v164 * ((v164 * ((v164 * ((v164 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v166 = ((v163 * v163) * v165);
						let v167 = (bitcast<f32>(v159.w) * v166);
						let v168 = v51 + v139;
						let v169 = pressure_point_[v168];
						let v170 = (bitcast<f32>(v169.x) - v54);
						let v171 = (bitcast<f32>(v169.y) - v55);
						let v172 = (bitcast<f32>(v169.z) - v56);
						let v173 = min(max((1f - (v49 * sqrt(((v170 * v170) + ((v171 * v171) + (v97 + (v172 * v172))))))), 0f), 1f);
						let v174 = (0.5f - v173);
						let v175 = ((v174 * ((v174 * ((v174 * ((v174 * ((v174 * ((v174 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v176 = ((v173 * v173) * v175);
						let v177 = (bitcast<f32>(v169.w) * v176);
						let v178 = v51 + v140;
						let v179 = pressure_point_[v178];
						let v180 = (bitcast<f32>(v179.x) - v54);
						let v181 = (bitcast<f32>(v179.y) - v55);
						let v182 = (bitcast<f32>(v179.z) - v56);
						let v183 = min(max((1f - (v49 * sqrt(((v180 * v180) + ((v181 * v181) + (v97 + (v182 * v182))))))), 0f), 1f);
						let v184 = (0.5f - v183);
						let v185 = ((v184 * ((v184 * ((v184 * ((v184 * ((v184 * ((v184 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v186 = ((v183 * v183) * v185);
						let v187 = (bitcast<f32>(v179.w) * v186);
						let v188 = v51 + v141;
						let v189 = pressure_point_[v188];
						let v190 = (bitcast<f32>(v189.x) - v54);
						let v191 = (bitcast<f32>(v189.y) - v55);
						let v192 = (bitcast<f32>(v189.z) - v56);
						let v193 = min(max((1f - (v49 * sqrt(((v190 * v190) + ((v191 * v191) + (v97 + (v192 * v192))))))), 0f), 1f);
						let v194 = (0.5f - v193);
						let v195 = ((v194 * ((v194 * ((v194 * ((v194 * ((v194 * ((v194 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v196 = ((v193 * v193) * v195);
						let v197 = (bitcast<f32>(v189.w) * v196);
						let v198 = v51 + v142;
						let v199 = pressure_point_[v198];
						let v200 = (bitcast<f32>(v199.x) - v54);
						let v201 = (bitcast<f32>(v199.y) - v55);
						let v202 = (bitcast<f32>(v199.z) - v56);
						let v203 = min(max((1f - (v49 * sqrt(((v200 * v200) + ((v201 * v201) + (v97 + (v202 * v202))))))), 0f), 1f);
						let v204 = (0.5f - v203);
						let v205 = ((v204 * ((v204 * ((v204 * ((v204 * ((v204 * ((v204 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v206 = ((v203 * v203) * v205);
						let v207 = (bitcast<f32>(v199.w) * v206);
						let v208 = v51 + v143;
						let v209 = pressure_point_[v208];
						let v210 = (bitcast<f32>(v209.x) - v54);
						let v211 = (bitcast<f32>(v209.y) - v55);
						let v212 = (bitcast<f32>(v209.z) - v56);
						let v213 = min(max((1f - (v49 * sqrt(((v210 * v210) + ((v211 * v211) + (v97 + (v212 * v212))))))), 0f), 1f);
						let v214 = (0.5f - v213);
						let v215 = ((v214 * ((v214 * ((v214 * ((v214 * ((v214 * ((v214 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v216 = ((v213 * v213) * v215);
						let v217 = ((((((v126 + (v160 * v166)) + (v170 * v176)) + (v180 * v186)) + (v190 * v196)) + (v200 * v206)) + (v210 * v216));
						let v218 = ((((((v127 + (v161 * v166)) + (v171 * v176)) + (v181 * v186)) + (v191 * v196)) + (v201 * v206)) + (v211 * v216));
						let v219 = ((((((v128 + (v162 * v166)) + (v172 * v176)) + (v182 * v186)) + (v192 * v196)) + (v202 * v206)) + (v212 * v216));
						let v220 = (bitcast<f32>(v209.w) * v216);
						let v221 = ((((((v129 + (v160 * v167)) + (v170 * v177)) + (v180 * v187)) + (v190 * v197)) + (v200 * v207)) + (v210 * v220));
						let v222 = ((((((v130 + (v161 * v167)) + (v171 * v177)) + (v181 * v187)) + (v191 * v197)) + (v201 * v207)) + (v211 * v220));
						let v223 = ((((((v131 + (v162 * v167)) + (v172 * v177)) + (v182 * v187)) + (v192 * v197)) + (v202 * v207)) + (v212 * v220));
						if (v124 == v98) {
							v113 = v217;
							v114 = v218;
							v115 = v219;
							v116 = v221;
							v117 = v222;
							v118 = v223;
							break;
						}
						else {
							v100 = v145;
							v101 = v146;
							v102 = v147;
							v103 = v148;
							v104 = v144;
							v105 = (v124 + 1u);
							v106 = v149;
							v107 = v217;
							v108 = v218;
							v109 = v219;
							v110 = v221;
							v111 = v222;
							v112 = v223;
							continue;
						}
					}
					v90 = v113;
					v91 = v114;
					v92 = v115;
					v93 = v116;
					v94 = v117;
					v95 = v118;
				}
				let v224 = (v48 * v76);
				let v225 = (v224 * v90);
				let v226 = (v224 * v91);
				let v227 = (v224 * v92);
				let v228 = ((v224 * v93) + (v58 * v225));
				let v229 = ((v224 * v94) + (v58 * v226));
				let v230 = ((v224 * v95) + (v58 * v227));
				let v231 = (min(v58, v70) - (abs((v58 - v70)) * 0.7f));
				var v232 = 0f;
				if ((v61.w & 1073741824u) != 0u) {
					let v233 = bitcast<f32>(signature_[1u].w);
					let v234 = bitcast<f32>(signature_[2u].x);
					let v235 = bitcast<f32>(signature_[2u].y);
					let v236 = min(max((min((v70 * (-1.5f)), 0.008f) - v70), 0f), min((min(((v46 * 4e+02f) * sqrt((((v233 * v233) + (v234 * v234)) + (v235 * v235)))), 101f) / (v50 * v50)), 0.07f));
					v232 = v236;
				}
				let v237 = (v46 * 3.2f);
				let v238 = (signature_[8u].z != 0u);
				var v239 = 0u;
				if v238 {
					let v240 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v241 = bitcast<f32>(signature_[6u].z);
					let v242 = bitcast<f32>(signature_[6u].w);
					let v243 = bitcast<f32>(signature_[7u].x);
					let v244 = (((v241 * v241) + (v242 * v242)) + (v243 * v243));
					var v245 = f32();
					var v246 = f32();
					var v247 = f32();
					var v248 = f32();
					var v249 = f32();
					var v250 = f32();
					var v251 = f32();
					var v252 = f32();
					var v253 = f32();
					var v254 = true;
					if (!((abs(v240) * v244) < 1e-20f)) {
						let v255 = sqrt(v244);
						let v256 = (v255 * (-v240));
						let v257 = (1f / v255);
						let v258 = (v241 * v257);
						let v259 = (v242 * v257);
						let v260 = (v243 * v257);
						let v261 = (abs(v256) < 0.03f);
						var v262 = f32();
						var v263 = true;
						if (!v261) {
							v262 = sin(v256);
							v263 = false;
						}
						var v264 = v262;
						if v263 {
							v264 = (v256 * (1f - ((v256 * v256) / 6f)));
						}
						let v265 = select((1f - cos(v256)), (v256 * (v264 * 0.5f)), v261);
						let v266 = bitcast<f32>(signature_[2u].w);
						let v267 = bitcast<f32>(signature_[3u].x);
						let v268 = bitcast<f32>(signature_[3u].y);
						let v269 = ((v259 * v268) - (v260 * v267));
						let v270 = ((v260 * v266) - (v258 * v268));
						let v271 = ((v258 * v267) - (v259 * v266));
						let v272 = bitcast<f32>(signature_[3u].z);
						let v273 = bitcast<f32>(signature_[3u].w);
						let v274 = bitcast<f32>(signature_[4u].x);
						let v275 = ((v259 * v274) - (v260 * v273));
						let v276 = ((v260 * v272) - (v258 * v274));
						let v277 = ((v258 * v273) - (v259 * v272));
						let v278 = bitcast<f32>(signature_[4u].y);
						let v279 = bitcast<f32>(signature_[4u].z);
						let v280 = bitcast<f32>(signature_[4u].w);
						let v281 = ((v259 * v280) - (v260 * v279));
						let v282 = ((v260 * v278) - (v258 * v280));
						let v283 = ((v258 * v279) - (v259 * v278));
						v245 = ((v280 + (v264 * v283)) + (v265 * ((v258 * v282) - (v259 * v281))));
						v246 = ((v279 + (v264 * v282)) + (v265 * ((v260 * v281) - (v258 * v283))));
						v247 = ((v278 + (v264 * v281)) + (v265 * ((v259 * v283) - (v260 * v282))));
						v248 = ((v274 + (v264 * v277)) + (v265 * ((v258 * v276) - (v259 * v275))));
						v249 = ((v273 + (v264 * v276)) + (v265 * ((v260 * v275) - (v258 * v277))));
						v250 = ((v272 + (v264 * v275)) + (v265 * ((v259 * v277) - (v260 * v276))));
						v251 = ((v266 + (v264 * v269)) + (v265 * ((v259 * v271) - (v260 * v270))));
						v252 = ((v267 + (v264 * v270)) + (v265 * ((v260 * v269) - (v258 * v271))));
						v253 = ((v268 + (v264 * v271)) + (v265 * ((v258 * v270) - (v259 * v269))));
						v254 = false;
					}
					var v284 = v253;
					var v285 = v252;
					var v286 = v251;
					var v287 = v250;
					var v288 = v249;
					var v289 = v248;
					var v290 = v247;
					var v291 = v246;
					var v292 = v245;
					if v254 {
						v284 = bitcast<f32>(signature_[3u].y);
						v285 = bitcast<f32>(signature_[3u].x);
						v286 = bitcast<f32>(signature_[2u].w);
						v287 = bitcast<f32>(signature_[3u].z);
						v288 = bitcast<f32>(signature_[3u].w);
						v289 = bitcast<f32>(signature_[4u].x);
						v290 = bitcast<f32>(signature_[4u].y);
						v291 = bitcast<f32>(signature_[4u].z);
						v292 = bitcast<f32>(signature_[4u].w);
					}
					let v293 = (v54 - (bitcast<f32>(signature_[5u].x) - (v240 * bitcast<f32>(signature_[5u].w))));
					let v294 = (v55 - (bitcast<f32>(signature_[5u].y) - (v240 * bitcast<f32>(signature_[6u].x))));
					let v295 = (v56 - (bitcast<f32>(signature_[5u].z) - (v240 * bitcast<f32>(signature_[6u].y))));
					let v296 = (((v286 * v293) + (v285 * v294)) + (v284 * v295));
					let v297 = (((v287 * v293) + (v288 * v294)) + (v289 * v295));
					let v298 = (((v290 * v293) + (v291 * v294)) + (v292 * v295));
					let v299 = (bitcast<f32>(signature_[7u].y) - v237);
					let v300 = (bitcast<f32>(signature_[7u].z) - v237);
					let v301 = (bitcast<f32>(signature_[7u].w) - v237);
					var v302 = 0u;
					if (max(max((abs(v296) - v299), (abs(v297) - v300)), (abs(v298) - v301)) > 0f) {
						let v303 = ((((select(0u, 2u, (v297 > v300)) | u32((v297 < (-v300)))) << 2u) | (select(0u, 2u, (v296 > v299)) | u32((v296 < (-v299))))) | ((select(0u, 2u, (v298 > v301)) | u32((v298 < (-v301)))) << 4u));
						v302 = v303;
					}
					v239 = v302;
				}
				let v304 = signature_[23u].z;
				let v305 = (signature_[23u].w != 0u);
				var v306 = 0u;
				var v307 = 0u;
				var v308 = 0u;
				if v305 {
					let v309 = signature_[21u].x;
					let v310 = v309 + v34 * 2u;
					let v311 = v304 * 2u + v34;
					let v312 = nearby_[v311];
					v306 = (vec2u(v312.x, v312.y).x & 15u);
					v307 = v84;
					v308 = v310;
				}
				let v313 = bitcast<f32>(signature_[1u].w);
				let v314 = bitcast<f32>(signature_[2u].x);
				let v315 = bitcast<f32>(signature_[2u].y);
				let v316 = bitcast<f32>(signature_[1u].x);
				let v317 = (v313 * v316);
				let v318 = (v314 * v316);
				let v319 = (v315 * v316);
				var v320 = f32();
				var v321 = f32();
				var v322 = f32();
				var v323 = true;
				if ((v306 | v239) != 0u) {
					var v324 = 0u;
					if (v239 != 0u) {
						let v325 = (v316 + bitcast<f32>(signature_[1u].y));
						let v326 = bitcast<f32>(signature_[6u].z);
						let v327 = bitcast<f32>(signature_[6u].w);
						let v328 = bitcast<f32>(signature_[7u].x);
						let v329 = (((v326 * v326) + (v327 * v327)) + (v328 * v328));
						var v330 = f32();
						var v331 = f32();
						var v332 = f32();
						var v333 = f32();
						var v334 = f32();
						var v335 = f32();
						var v336 = f32();
						var v337 = f32();
						var v338 = f32();
						var v339 = true;
						if (!((abs(v325) * v329) < 1e-20f)) {
							let v340 = sqrt(v329);
							let v341 = (v340 * (-v325));
							let v342 = (1f / v340);
							let v343 = (v326 * v342);
							let v344 = (v327 * v342);
							let v345 = (v328 * v342);
							let v346 = (abs(v341) < 0.03f);
							var v347 = f32();
							var v348 = true;
							if (!v346) {
								v347 = sin(v341);
								v348 = false;
							}
							var v349 = v347;
							if v348 {
								v349 = (v341 * (1f - ((v341 * v341) / 6f)));
							}
							let v350 = select((1f - cos(v341)), (v341 * (v349 * 0.5f)), v346);
							let v351 = bitcast<f32>(signature_[2u].w);
							let v352 = bitcast<f32>(signature_[3u].x);
							let v353 = bitcast<f32>(signature_[3u].y);
							let v354 = ((v344 * v353) - (v345 * v352));
							let v355 = ((v345 * v351) - (v343 * v353));
							let v356 = ((v343 * v352) - (v344 * v351));
							let v357 = bitcast<f32>(signature_[3u].z);
							let v358 = bitcast<f32>(signature_[3u].w);
							let v359 = bitcast<f32>(signature_[4u].x);
							let v360 = ((v344 * v359) - (v345 * v358));
							let v361 = ((v345 * v357) - (v343 * v359));
							let v362 = ((v343 * v358) - (v344 * v357));
							let v363 = bitcast<f32>(signature_[4u].y);
							let v364 = bitcast<f32>(signature_[4u].z);
							let v365 = bitcast<f32>(signature_[4u].w);
							let v366 = ((v344 * v365) - (v345 * v364));
							let v367 = ((v345 * v363) - (v343 * v365));
							let v368 = ((v343 * v364) - (v344 * v363));
							v330 = ((v365 + (v349 * v368)) + (v350 * ((v343 * v367) - (v344 * v366))));
							v331 = ((v364 + (v349 * v367)) + (v350 * ((v345 * v366) - (v343 * v368))));
							v332 = ((v363 + (v349 * v366)) + (v350 * ((v344 * v368) - (v345 * v367))));
							v333 = ((v359 + (v349 * v362)) + (v350 * ((v343 * v361) - (v344 * v360))));
							v334 = ((v358 + (v349 * v361)) + (v350 * ((v345 * v360) - (v343 * v362))));
							v335 = ((v357 + (v349 * v360)) + (v350 * ((v344 * v362) - (v345 * v361))));
							v336 = ((v351 + (v349 * v354)) + (v350 * ((v344 * v356) - (v345 * v355))));
							v337 = ((v352 + (v349 * v355)) + (v350 * ((v345 * v354) - (v343 * v356))));
							v338 = ((v353 + (v349 * v356)) + (v350 * ((v343 * v355) - (v344 * v354))));
							v339 = false;
						}
						var v369 = v338;
						var v370 = v337;
						var v371 = v336;
						var v372 = v335;
						var v373 = v334;
						var v374 = v333;
						var v375 = v332;
						var v376 = v331;
						var v377 = v330;
						if v339 {
							v369 = bitcast<f32>(signature_[3u].y);
							v370 = bitcast<f32>(signature_[3u].x);
							v371 = bitcast<f32>(signature_[2u].w);
							v372 = bitcast<f32>(signature_[3u].z);
							v373 = bitcast<f32>(signature_[3u].w);
							v374 = bitcast<f32>(signature_[4u].x);
							v375 = bitcast<f32>(signature_[4u].y);
							v376 = bitcast<f32>(signature_[4u].z);
							v377 = bitcast<f32>(signature_[4u].w);
						}
						let v378 = (v54 - (bitcast<f32>(signature_[5u].x) - (v325 * bitcast<f32>(signature_[5u].w))));
						let v379 = (v55 - (bitcast<f32>(signature_[5u].y) - (v325 * bitcast<f32>(signature_[6u].x))));
						let v380 = (v56 - (bitcast<f32>(signature_[5u].z) - (v325 * bitcast<f32>(signature_[6u].y))));
						let v381 = (((v371 * v378) + (v370 * v379)) + (v369 * v380));
						let v382 = (((v372 * v378) + (v373 * v379)) + (v374 * v380));
						let v383 = (((v375 * v378) + (v376 * v379)) + (v377 * v380));
						let v384 = bitcast<f32>(signature_[7u].y);
						let v385 = bitcast<f32>(signature_[7u].z);
						let v386 = bitcast<f32>(signature_[7u].w);
						var v387 = v239;
						var v388 = 0u;
						var v389 = u32();
						loop {
							let v390 = v387;
							let v391 = v388;
							let v392 = countTrailingZeros(v390);
							let v393 = select(0f, 1f, (v392 < 2u));
							let v394 = select(0f, 1f, ((v392 & 30u) == 2u));
							let v395 = select(0f, 1f, (v392 > 3u));
							let v396 = ((v392 & 1u) == 0u);
							let v397 = select((-v395), v395, v396);
							let v398 = select((-v394), v394, v396);
							let v399 = select((-v393), v393, v396);
							let v400 = (((v386 * v395) + ((v384 * v393) + (v385 * v394))) + ((v383 * v397) + ((v381 * v399) + (v382 * v398))));
							let v401 = ((v375 * v397) + ((v371 * v399) + (v372 * v398)));
							let v402 = ((v376 * v397) + ((v370 * v399) + (v373 * v398)));
							let v403 = ((v377 * v397) + ((v369 * v399) + (v374 * v398)));
							var v404 = 0u;
							if (v391 != 0u) {
								var v405 = v391;
								var v406 = u32();
								loop {
									let v407 = v405;
									let v408 = (v407 + 4294967295u);
									let v409 = v408 * 2u;
									let v410 = stack[v409 * 4u + 106u];
									var v411 = v407;
									var v412 = true;
									if (bitcast<f32>(v410) > v400) {
										if (v407 < 5u) {
											let v413 = v407 * 2u;
											let v414 = stack[v409 * 4u + 103u];
											let v415 = stack[v409 * 4u + 104u];
											let v416 = stack[v409 * 4u + 105u];
											let v417 = stack[v409 * 4u + 106u];
											let v418 = stack[v409 * 4u + 107u];
											let v419 = stack[v409 * 4u + 108u];
											let v420 = stack[v409 * 4u + 109u];
											let v421 = stack[v409 * 4u + 110u];
											stack[v413 * 4u + 103u] = v414;
											stack[v413 * 4u + 104u] = v415;
											stack[v413 * 4u + 105u] = v416;
											stack[v413 * 4u + 106u] = v417;
											stack[v413 * 4u + 107u] = v418;
											stack[v413 * 4u + 108u] = v419;
											stack[v413 * 4u + 109u] = v420;
											stack[v413 * 4u + 110u] = v421;
										}
										v411 = 0u;
										v412 = (v408 == 0u);
									}
									if v412 {
										v406 = v411;
										break;
									}
									else {
										v405 = v408;
										continue;
									}
								}
								v404 = v406;
							}
							if (v404 < 5u) {
								let v422 = v404 * 2u;
								stack[v422 * 4u + 103u] = bitcast<u32>(v401);
								stack[v422 * 4u + 104u] = bitcast<u32>(v402);
								stack[v422 * 4u + 105u] = bitcast<u32>(v403);
								stack[v422 * 4u + 106u] = bitcast<u32>(v400);
								stack[v422 * 4u + 107u] = 1065353216u;
								stack[v422 * 4u + 108u] = 4294967295u;
								stack[v422 * 4u + 109u] = 0u;
								stack[v422 * 4u + 110u] = 2137108966u;
							}
							let v423 = (min(v391, 4u) + 1u);
							let v424 = ((v390 + 4294967295u) & v390);
							if (v424 == 0u) {
								v389 = v423;
								break;
							}
							else {
								v387 = v424;
								v388 = v423;
								continue;
							}
						}
						v324 = v389;
					}
					let v425 = (v306 != 0u);
					var v426 = v324;
					if v425 {
						let v427 = (v306 != 1u);
						let v428 = signature_[13u].x;
						var v429 = 0u;
						var v430 = v324;
						var v431 = u32();
						loop {
							let v432 = v429;
							let v433 = v430;
							let v434 = v308 + (v432 * v307) * 2u;
							let v435 = contacts_[v434];
							let v436 = bitcast<f32>(v435.x);
							let v437 = bitcast<f32>(v435.y);
							let v438 = bitcast<f32>(v435.z);
							let v439 = bitcast<f32>(v435.w);
							let v440 = contacts_[v434 + 1u];
							let v441 = bitcast<f32>(v440.x);
							let v442 = bitcast<f32>(v440.y);
							let v443 = bitcast<f32>(v440.z);
							let v444 = (v440.w & 4095u);
							var v445 = 0f;
							if v427 {
								let v446 = v428 + v444 * 27u;
								let v447 = colliders_[v446 + 26u];
								v445 = ((bitcast<f32>(v447.y) + bitcast<f32>(v447.z)) + bitcast<f32>(v447.w));
							}
							let v448 = (v440.w >> 12u);
							let v449 = (((v441 * v441) + (v442 * v442)) + (v443 * v443));
							let v450 = (v449 > 0f);
							let v451 = (((v436 * v441) + (v437 * v442)) + (v438 * v443));
							let v452 = ((v451 < 0f) & ((v451 * v451) > (v449 * 0.85f)));
							let v453 = select(3e+38f, v445, (v445 > 0f));
							var v454 = 0u;
							if (v433 != 0u) {
								var v455 = v433;
								var v456 = u32();
								loop {
									let v457 = v455;
									let v458 = (v457 + 4294967295u);
									let v459 = v458 * 2u;
									let v460 = stack[v459 * 4u + 106u];
									var v461 = v457;
									var v462 = true;
									if (bitcast<f32>(v460) > v439) {
										if (v457 < 5u) {
											let v463 = v457 * 2u;
											let v464 = stack[v459 * 4u + 103u];
											let v465 = stack[v459 * 4u + 104u];
											let v466 = stack[v459 * 4u + 105u];
											let v467 = stack[v459 * 4u + 106u];
											let v468 = stack[v459 * 4u + 107u];
											let v469 = stack[v459 * 4u + 108u];
											let v470 = stack[v459 * 4u + 109u];
											let v471 = stack[v459 * 4u + 110u];
											stack[v463 * 4u + 103u] = v464;
											stack[v463 * 4u + 104u] = v465;
											stack[v463 * 4u + 105u] = v466;
											stack[v463 * 4u + 106u] = v467;
											stack[v463 * 4u + 107u] = v468;
											stack[v463 * 4u + 108u] = v469;
											stack[v463 * 4u + 109u] = v470;
											stack[v463 * 4u + 110u] = v471;
										}
										v461 = 0u;
										v462 = (v458 == 0u);
									}
									if v462 {
										v456 = v461;
										break;
									}
									else {
										v455 = v458;
										continue;
									}
								}
								v454 = v456;
							}
							if (v454 < 5u) {
								let v472 = v454 * 2u;
								stack[v472 * 4u + 103u] = bitcast<u32>(v436);
								stack[v472 * 4u + 104u] = bitcast<u32>(v437);
								stack[v472 * 4u + 105u] = bitcast<u32>(v438);
								stack[v472 * 4u + 106u] = bitcast<u32>(v439);
								stack[v472 * 4u + 107u] = 1065353216u;
								stack[v472 * 4u + 108u] = v444;
								stack[v472 * 4u + 109u] = ((select(0u, 1048576u, v450) | v448) | select(0u, 2097152u, v452));
								stack[v472 * 4u + 110u] = bitcast<u32>(v453);
							}
							let v473 = (min(v433, 4u) + 1u);
							let v474 = (v432 + 1u);
							if (v474 == v306) {
								v431 = v473;
								break;
							}
							else {
								v429 = v474;
								v430 = v473;
								continue;
							}
						}
						v426 = v431;
					}
					stack[102u] = v426;
					let v475 = (v426 > 1u);
					if ((v306 != 0u) & v475) {
						var v476 = 0u;
						loop {
							let v477 = v476;
							let v478 = v477 * 2u;
							let v479 = stack[v478 * 4u + 106u];
							stack[v477 * 4u] = bitcast<u32>(bitcast<f32>(v479));
							let v480 = stack[v478 * 4u + 103u];
							let v481 = stack[v478 * 4u + 104u];
							let v482 = stack[v478 * 4u + 105u];
							stack[v477 * 4u + 1u] = v480;
							stack[v477 * 4u + 2u] = v481;
							stack[v477 * 4u + 3u] = v482;
							let v483 = (v477 + 1u);
							if (v483 == v426) {
								break;
							}
							else {
								v476 = v483;
								continue;
							}
						}
						let v484 = stack[0u];
						let v485 = bitcast<f32>(v484);
						var v486 = 0u;
						loop {
							let v487 = v486;
							let v488 = stack[v487 * 4u];
							let v489 = stack[v487 * 4u + 1u];
							let v490 = bitcast<f32>(v489);
							let v491 = stack[v487 * 4u + 2u];
							let v492 = bitcast<f32>(v491);
							let v493 = stack[v487 * 4u + 3u];
							let v494 = bitcast<f32>(v493);
							var v495 = v494;
							var v496 = v492;
							var v497 = v490;
							var v498 = bitcast<f32>(v488);
							var v499 = 0u;
							var v500 = f32();
							var v501 = f32();
							var v502 = f32();
							var v503 = f32();
							loop {
								let v504 = v495;
								let v505 = v496;
								let v506 = v497;
								let v507 = v498;
								let v508 = v499;
								let v509 = stack[v508 * 4u + 1u];
								let v510 = bitcast<f32>(v509);
								let v511 = stack[v508 * 4u + 2u];
								let v512 = bitcast<f32>(v511);
								let v513 = stack[v508 * 4u + 3u];
								let v514 = bitcast<f32>(v513);
								let v515 = min(max((((((v490 * v510) + (v492 * v512)) + (v494 * v514)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v516 = v507;
								var v517 = v506;
								var v518 = v505;
								var v519 = v504;
								if (!((v508 == v487) | (v515 == 0f))) {
									let v520 = stack[v508 * 4u];
									let v521 = bitcast<f32>(v520);
									let v522 = (max((v485 * (1f - (((v506 * v510) + (v505 * v512)) + (v504 * v514)))), 0f) + 1e-09f);
									let v523 = min(max(((((v507 - v521) * 0.5f) / v522) + 0.5f), 0f), 1f);
									let v524 = (v515 * v523);
									let v525 = (v506 + ((v510 - v506) * v524));
									let v526 = (v505 + ((v512 - v505) * v524));
									let v527 = (v504 + ((v514 - v504) * v524));
									let v528 = inverseSqrt((((v527 * v527) + ((v525 * v525) + (v526 * v526))) + 1e-30f));
									v516 = (v507 + (v524 * ((v521 - v507) - (v522 * (1f - v523)))));
									v517 = (v528 * v525);
									v518 = (v528 * v526);
									v519 = (v528 * v527);
								}
								let v529 = (v508 + 1u);
								if (v529 == v426) {
									v500 = v516;
									v501 = v517;
									v502 = v518;
									v503 = v519;
									break;
								}
								else {
									v495 = v519;
									v496 = v518;
									v497 = v517;
									v498 = v516;
									v499 = v529;
									continue;
								}
							}
							let v530 = v487 * 2u;
							stack[v530 * 4u + 106u] = bitcast<u32>(v500);
							stack[v530 * 4u + 103u] = bitcast<u32>(v501);
							stack[v530 * 4u + 104u] = bitcast<u32>(v502);
							stack[v530 * 4u + 105u] = bitcast<u32>(v503);
							let v531 = (v487 + 1u);
							if (v531 == v426) {
								break;
							}
							else {
								v486 = v531;
								continue;
							}
						}
					}
					if v475 {
						var v532 = 1u;
						loop {
							let v533 = v532;
							let v534 = v533 * 2u;
							let v535 = stack[v534 * 4u + 107u];
							let v536 = stack[v534 * 4u + 103u];
							let v537 = bitcast<f32>(v536);
							let v538 = stack[v534 * 4u + 104u];
							let v539 = bitcast<f32>(v538);
							let v540 = stack[v534 * 4u + 105u];
							let v541 = bitcast<f32>(v540);
							var v542 = bitcast<f32>(v535);
							var v543 = 0u;
							var v544 = f32();
							loop {
								let v545 = v542;
								let v546 = v543;
								let v547 = v546 * 2u;
								let v548 = stack[v547 * 4u + 103u];
								let v549 = stack[v547 * 4u + 104u];
								let v550 = stack[v547 * 4u + 105u];
								let v551 = (v545 * (1f - min(max((((((v537 * bitcast<f32>(v548)) + (v539 * bitcast<f32>(v549))) + (v541 * bitcast<f32>(v550))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v552 = (v546 + 1u);
								if (v552 == v533) {
									v544 = v551;
									break;
								}
								else {
									v542 = v551;
									v543 = v552;
									continue;
								}
							}
							stack[v534 * 4u + 107u] = bitcast<u32>(v544);
							let v553 = (v533 + 1u);
							if (v553 == v426) {
								break;
							}
							else {
								v532 = v553;
								continue;
							}
						}
					}
					let v554 = (v74 * bitcast<f32>(materials_[v66 + 1u].y));
					let v555 = ((v76 * 0.5f) / v46);
					let v556 = (v50 * v50);
					let v557 = ((v556 * v316) / (v47 * bitcast<f32>(materials_[v66 + 1u].x)));
					let v558 = motion_[v60];
					var v559 = v227;
					var v560 = v226;
					var v561 = v225;
					var v562 = v230;
					var v563 = v229;
					var v564 = v228;
					var v565 = v426;
					if ((v558.w & 268435456u) != 0u) {
						var v566 = 0u;
						var v567 = 0u;
						var v568 = 0u;
						if v305 {
							let v569 = signature_[21u].x;
							let v570 = v569 + v34 * 2u;
							let v571 = v304 * 2u + v34;
							let v572 = nearby_[v571];
							v566 = (vec2u(v572.x, v572.y).x & 15u);
							v567 = v84;
							v568 = v570;
						}
						let v573 = (v46 * 4.6f);
						let v574 = neighbor_count_[v38];
						let v575 = (v574 & 1073741823u);
						var v576 = v227;
						var v577 = v226;
						var v578 = v225;
						var v579 = v230;
						var v580 = v229;
						var v581 = v228;
						var v582 = v426;
						if ((v574 != 4294967295u) & (v575 != 0u)) {
							let v583 = (v566 != 0u);
							let v584 = (((signature_[17u].x + 5u) / 6u) << 2u);
							let v585 = signature_[21u].x;
							let v586 = signature_[13u].x;
							let v587 = signature_[15u].x;
							let v588 = v78 * 4u + v34;
							var v589 = 0u;
							var v590 = 0u;
							var v591 = 0u;
							var v592 = 0u;
							var v593 = 0u;
							var v594 = 0u;
							var v595 = 0u;
							var v596 = v227;
							var v597 = v226;
							var v598 = v225;
							var v599 = v230;
							var v600 = v229;
							var v601 = v228;
							var v602 = f32();
							var v603 = f32();
							var v604 = f32();
							var v605 = f32();
							var v606 = f32();
							var v607 = f32();
							loop {
								let v608 = v589;
								let v609 = v590;
								let v610 = v591;
								let v611 = v592;
								let v612 = v593;
								let v613 = v594;
								let v614 = v595;
								let v615 = v596;
								let v616 = v597;
								let v617 = v598;
								let v618 = v599;
								let v619 = v600;
								let v620 = v601;
								let v621 = (v614 / 6u);
								var v622 = v613;
								var v623 = v612;
								var v624 = v611;
								var v625 = v610;
								var v626 = v609;
								var v627 = v608;
								if ((v621 * 4294967290u) == (0u - v614)) {
									let v628 = v79 + (v621 * v84);
									let v629 = neighbors_[v628 * 4u];
									let v630 = neighbors_[v628 * 4u + 1u];
									let v631 = neighbors_[v628 * 4u + 2u];
									let v632 = neighbors_[v628 * 4u + 3u];
									var v633 = 0u;
									if v85 {
										let v634 = v588 + ((v621 + v584) * v84);
										let v635 = neighbors_[v634];
										v633 = v635;
									}
									let v636 = (v629 & 2097151u);
									let v637 = (rotate_in(v630, v629, 11u) & 2097151u);
									let v638 = (v630 >> 10u);
									let v639 = (v631 & 2097151u);
									let v640 = (rotate_in(v632, v631, 11u) & 2097151u);
									let v641 = (v632 >> 10u);
									var v642 = v641;
									var v643 = v640;
									var v644 = v639;
									var v645 = v638;
									var v646 = v637;
									var v647 = v636;
									if (v633 != 0u) {
										v642 = (((v633 << 1u) & 31457280u) | v641);
										v643 = (((v633 << 5u) & 31457280u) | v640);
										v644 = (((v633 << 9u) & 31457280u) | v639);
										v645 = (((v633 << 13u) & 31457280u) | v638);
										v646 = (((v633 << 17u) & 31457280u) | v637);
										v647 = (((v633 << 21u) & 31457280u) | v636);
									}
									v622 = v642;
									v623 = v643;
									v624 = v644;
									v625 = v645;
									v626 = v646;
									v627 = v647;
								}
								let v648 = v51 + v627;
								let v649 = pressure_point_[v648];
								let v650 = (bitcast<f32>(v649.x) - v54);
								let v651 = (bitcast<f32>(v649.y) - v55);
								let v652 = (bitcast<f32>(v649.z) - v56);
								var v653 = 0u;
								var v654 = 0u;
								var v655 = 0u;
								if v305 {
									let v656 = v304 * 2u + v627;
									let v657 = v585 + v627 * 2u;
									let v658 = nearby_[v656];
									v653 = (vec2u(v658.x, v658.y).x & 15u);
									v654 = v84;
									v655 = v657;
								}
								var v659 = 1f;
								var v660 = 0f;
								var v661 = 0f;
								var v662 = 0f;
								var v663 = 0f;
								var v664 = 0f;
								var v665 = 0f;
								var v666 = 0u;
								var v667 = 0f;
								var v668 = 0f;
								var v669 = 0f;
								if v583 {
									let v670 = (v653 != 0u);
									var v671 = 0u;
									var v672 = 1f;
									var v673 = 0f;
									var v674 = 0f;
									var v675 = 0f;
									var v676 = 0f;
									var v677 = 0f;
									var v678 = 0f;
									var v679 = 0u;
									var v680 = 0f;
									var v681 = 0f;
									var v682 = 0f;
									var v683 = f32();
									var v684 = f32();
									var v685 = f32();
									var v686 = u32();
									var v687 = f32();
									var v688 = f32();
									var v689 = f32();
									var v690 = f32();
									var v691 = f32();
									var v692 = f32();
									var v693 = f32();
									loop {
										let v694 = v671;
										let v695 = v672;
										let v696 = v673;
										let v697 = v674;
										let v698 = v675;
										let v699 = v676;
										let v700 = v677;
										let v701 = v678;
										let v702 = v679;
										let v703 = v680;
										let v704 = v681;
										let v705 = v682;
										let v706 = v568 + (v694 * v567) * 2u;
										let v707 = contacts_[v706];
										let v708 = bitcast<f32>(v707.x);
										let v709 = bitcast<f32>(v707.y);
										let v710 = bitcast<f32>(v707.z);
										let v711 = bitcast<f32>(v707.w);
										let v712 = contacts_[v706 + 1u];
										let v713 = bitcast<f32>(v712.x);
										let v714 = bitcast<f32>(v712.y);
										let v715 = bitcast<f32>(v712.z);
										var v716 = v705;
										var v717 = v704;
										var v718 = v703;
										var v719 = v702;
										var v720 = v701;
										var v721 = v700;
										var v722 = v699;
										var v723 = v698;
										var v724 = v697;
										var v725 = v696;
										var v726 = v695;
										if v670 {
											var v727 = 0u;
											var v728 = v695;
											var v729 = v696;
											var v730 = v697;
											var v731 = v698;
											var v732 = v699;
											var v733 = v700;
											var v734 = v701;
											var v735 = v702;
											var v736 = v703;
											var v737 = v704;
											var v738 = v705;
											var v739 = f32();
											var v740 = f32();
											var v741 = f32();
											var v742 = u32();
											var v743 = f32();
											var v744 = f32();
											var v745 = f32();
											var v746 = f32();
											var v747 = f32();
											var v748 = f32();
											var v749 = f32();
											loop {
												let v750 = v727;
												let v751 = v728;
												let v752 = v729;
												let v753 = v730;
												let v754 = v731;
												let v755 = v732;
												let v756 = v733;
												let v757 = v734;
												let v758 = v735;
												let v759 = v736;
												let v760 = v737;
												let v761 = v738;
												let v762 = v655 + (v750 * v654) * 2u;
												let v763 = contacts_[v762];
												let v764 = bitcast<f32>(v763.x);
												let v765 = bitcast<f32>(v763.y);
												let v766 = bitcast<f32>(v763.z);
												let v767 = bitcast<f32>(v763.w);
												let v768 = (((v708 * v764) + (v709 * v765)) + (v710 * v766));
												var v769 = v761;
												var v770 = v760;
												var v771 = v759;
												var v772 = v758;
												var v773 = v757;
												var v774 = v756;
												var v775 = v755;
												var v776 = v754;
												var v777 = v753;
												var v778 = v752;
												var v779 = v751;
												if ((!(((v711 + v767) + (((v650 * (v708 - v764)) + (v651 * (v709 - v765))) + (v652 * (v710 - v766)))) >= 0f)) & (!(min(v711, v767) <= 0f))) {
													let v780 = contacts_[v762 + 1u];
													var v781 = v751;
													var v782 = v752;
													var v783 = v753;
													var v784 = v754;
													var v785 = v755;
													var v786 = v756;
													var v787 = v757;
													var v788 = v758;
													var v789 = v759;
													var v790 = v760;
													var v791 = v761;
													if ((((v780.w ^ v712.w) & 4095u) == 0u) & (v768 < v751)) {
														v781 = v768;
														v782 = v708;
														v783 = v709;
														v784 = v710;
														v785 = v713;
														v786 = v714;
														v787 = v715;
														v788 = v712.w;
														v789 = v764;
														v790 = v765;
														v791 = v766;
													}
													v769 = v791;
													v770 = v790;
													v771 = v789;
													v772 = v788;
													v773 = v787;
													v774 = v786;
													v775 = v785;
													v776 = v784;
													v777 = v783;
													v778 = v782;
													v779 = v781;
												}
												let v792 = (v750 + 1u);
												if (v792 == v653) {
													v739 = v769;
													v740 = v770;
													v741 = v771;
													v742 = v772;
													v743 = v773;
													v744 = v774;
													v745 = v775;
													v746 = v776;
													v747 = v777;
													v748 = v778;
													v749 = v779;
													break;
												}
												else {
													v727 = v792;
													v728 = v779;
													v729 = v778;
													v730 = v777;
													v731 = v776;
													v732 = v775;
													v733 = v774;
													v734 = v773;
													v735 = v772;
													v736 = v771;
													v737 = v770;
													v738 = v769;
													continue;
												}
											}
											v716 = v739;
											v717 = v740;
											v718 = v741;
											v719 = v742;
											v720 = v743;
											v721 = v744;
											v722 = v745;
											v723 = v746;
											v724 = v747;
											v725 = v748;
											v726 = v749;
										}
										let v793 = (v694 + 1u);
										if (v793 == v566) {
											v683 = v716;
											v684 = v717;
											v685 = v718;
											v686 = v719;
											v687 = v720;
											v688 = v721;
											v689 = v722;
											v690 = v723;
											v691 = v724;
											v692 = v725;
											v693 = v726;
											break;
										}
										else {
											v671 = v793;
											v672 = v726;
											v673 = v725;
											v674 = v724;
											v675 = v723;
											v676 = v722;
											v677 = v721;
											v678 = v720;
											v679 = v719;
											v680 = v718;
											v681 = v717;
											v682 = v716;
											continue;
										}
									}
									v659 = v693;
									v660 = v692;
									v661 = v691;
									v662 = v690;
									v663 = v689;
									v664 = v688;
									v665 = v687;
									v666 = (v686 & 4095u);
									v667 = v685;
									v668 = v684;
									v669 = v683;
								}
								var v794 = v620;
								var v795 = v619;
								var v796 = v618;
								var v797 = v617;
								var v798 = v616;
								var v799 = v615;
								if (!(v659 >= (-0.05f))) {
									let v800 = min(max((((-0.05f) - v659) * 1.6666667f), 0f), 1f);
									let v801 = max((1f - (sqrt((((v650 * v650) + (v651 * v651)) + (v652 * v652))) / v573)), 0f);
									let v802 = (v667 - (v660 * v659));
									let v803 = (v668 - (v661 * v659));
									let v804 = (v669 - (v662 * v659));
									let v805 = ((v665 * v662) + ((v664 * v661) + (v663 * v660)));
									let v806 = ((v665 * v804) + ((v663 * v802) + (v664 * v803)));
									let v807 = (v805 * v805);
									let v808 = (0.5f - v801);
									let v809 = (v801 * v801);
									let v810 = ((v808 * ((v808 * ((v808 * ((v808 * ((v808 * ((v808 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									let v811 = ((v808 * ((v808 * ((v808 * ((v808 * ((v808 * ((v808 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v812 = ((v809 * v811) * ((v800 * v800) * (-(3f - (v800 * 2f)))));
									let v813 = (v573 * (v573 * (((v801 * v809) * ((v808 * v810) + 1.4623327f)) * (((v800 * 6f) * (1f - v800)) * 1.6666667f))));
									let v814 = (((v802 * v807) + (v663 * v806)) * v813);
									let v815 = (((v803 * v807) + (v664 * v806)) * v813);
									let v816 = (((v804 * v807) + (v665 * v806)) * v813);
									let v817 = pressure_point_[v648];
									let v818 = bitcast<f32>(v817.w);
									let v819 = (v555 * (v58 + (bitcast<f32>(materials_[v66].x) * (v818 * min(max(((v818 * 4f) + 3f), 0f), 1f)))));
									let v820 = ((v650 * v812) + v814);
									let v821 = ((v651 * v812) + v815);
									let v822 = ((v652 * v812) + v816);
									let v823 = (v620 + (v820 * v819));
									let v824 = (v619 + (v821 * v819));
									let v825 = (v618 + (v822 * v819));
									let v826 = (v617 + (v555 * v820));
									let v827 = (v616 + (v555 * v821));
									let v828 = (v615 + (v555 * v822));
									let v829 = (bitcast<f32>(materials_[v66 + 1u].x) * (v557 * (-v819)));
									let v830 = (v814 * v829);
									let v831 = (v815 * v829);
									let v832 = (v816 * v829);
									let v833 = v586 + v666 * 27u;
									let v834 = colliders_[v833 + 24u];
									let v835 = bitcast<f32>(v834.z);
									if (!(v835 == 0f)) {
										if (!(((v832 * v832) + ((v830 * v830) + (v831 * v831))) == 0f)) {
											let v836 = colliders_[v833 + 21u];
											let v837 = colliders_[v833 + 22u];
											let v838 = (v54 - bitcast<f32>(v836.w));
											let v839 = (v55 - bitcast<f32>(v837.x));
											let v840 = (v56 - bitcast<f32>(v837.y));
											let v841 = (1f / v835);
											let v842 = (v841 * ((v831 * v840) - (v832 * v839)));
											let v843 = (v841 * ((v832 * v838) - (v830 * v840)));
											let v844 = (v841 * ((v830 * v839) - (v831 * v838)));
											let v845 = v587 * 2u + v666 * 31u;
											let v846 = wide_from_float(min(max((v830 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v847 = u32(atomicAdd(&impulse_sums_[v845 * 2u], i32(v846.x)));
											let v848 = (u32((v847 > (v846.x ^ 4294967295u))) + vec2u(v846.y >> 0u, 0u).x);
											if (v848 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 1u], i32(v848));
											}
											let v849 = wide_from_float(min(max((v831 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v850 = u32(atomicAdd(&impulse_sums_[v845 * 2u + 2u], i32(v849.x)));
											let v851 = (u32((v850 > (v849.x ^ 4294967295u))) + vec2u(v849.y >> 0u, 0u).x);
											if (v851 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 3u], i32(v851));
											}
											let v852 = wide_from_float(min(max((v832 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v853 = u32(atomicAdd(&impulse_sums_[v845 * 2u + 4u], i32(v852.x)));
											let v854 = (u32((v853 > (v852.x ^ 4294967295u))) + vec2u(v852.y >> 0u, 0u).x);
											if (v854 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 5u], i32(v854));
											}
											let v855 = wide_from_float(min(max((v842 * 16777216f), (-1e+15f)), 1e+15f));
											let v856 = u32(atomicAdd(&impulse_sums_[v845 * 2u + 6u], i32(v855.x)));
											let v857 = (u32((v856 > (v855.x ^ 4294967295u))) + vec2u(v855.y >> 0u, 0u).x);
											if (v857 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 7u], i32(v857));
											}
											let v858 = wide_from_float(min(max((v843 * 16777216f), (-1e+15f)), 1e+15f));
											let v859 = u32(atomicAdd(&impulse_sums_[v845 * 2u + 8u], i32(v858.x)));
											let v860 = (u32((v859 > (v858.x ^ 4294967295u))) + vec2u(v858.y >> 0u, 0u).x);
											if (v860 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 9u], i32(v860));
											}
											let v861 = wide_from_float(min(max((v844 * 16777216f), (-1e+15f)), 1e+15f));
											let v862 = u32(atomicAdd(&impulse_sums_[v845 * 2u + 10u], i32(v861.x)));
											let v863 = (u32((v862 > (v861.x ^ 4294967295u))) + vec2u(v861.y >> 0u, 0u).x);
											if (v863 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 11u], i32(v863));
											}
										}
									}
									v794 = v823;
									v795 = v824;
									v796 = v825;
									v797 = v826;
									v798 = v827;
									v799 = v828;
								}
								let v864 = (v614 + 1u);
								if (v864 == v575) {
									v602 = v794;
									v603 = v795;
									v604 = v796;
									v605 = v797;
									v606 = v798;
									v607 = v799;
									break;
								}
								else {
									v589 = v626;
									v590 = v625;
									v591 = v624;
									v592 = v623;
									v593 = v622;
									v594 = v34;
									v595 = v864;
									v596 = v799;
									v597 = v798;
									v598 = v797;
									v599 = v796;
									v600 = v795;
									v601 = v794;
									continue;
								}
							}
							let v865 = stack[102u];
							v576 = v607;
							v577 = v606;
							v578 = v605;
							v579 = v604;
							v580 = v603;
							v581 = v602;
							v582 = v865;
						}
						v559 = v576;
						v560 = v577;
						v561 = v578;
						v562 = v579;
						v563 = v580;
						v564 = v581;
						v565 = v582;
					}
					let v866 = bitcast<f32>(materials_[v66].x);
					let v867 = 0u * 0x01010101u;
					local1[0u] = v867;
					local1[1u] = v867;
					local1[2u] = v867;
					local1[3u] = v867;
					local1[4u] = v867;
					local1[5u] = v867;
					local1[6u] = v867;
					local1[7u] = v867;
					let v868 = 0u * 0x01010101u;
					local0[0u] = v868;
					local0[1u] = v868;
					local0[2u] = v868;
					local0[3u] = v868;
					local0[4u] = v868;
					local0[5u] = v868;
					local0[6u] = v868;
					local0[7u] = v868;
					let v869 = (v565 != 0u);
					var v870 = 0f;
					var v871 = 0f;
					var v872 = 0f;
					var v873 = 0f;
					var v874 = 0f;
					var v875 = 0f;
					if v869 {
						let v876 = (v46 * 6.4f);
						let v877 = (v876 * v876);
						let v878 = (v46 * 4.6f);
						let v879 = (1f / v878);
						let v880 = (signature_[13u].z != 0u);
						let v881 = ((signature_[17u].x + 5u) / 6u);
						let v882 = v78 + u32(i32(((v84 << 2u) * v881)) >> 2u);
						let v883 = v882 * 4u + v34;
						let v884 = (v881 << 2u);
						let v885 = signature_[21u].z;
						let v886 = v885 + v84;
						let v887 = (v58 * 2f);
						let v888 = v78 * 4u + v34;
						var v889 = 0f;
						var v890 = 0f;
						var v891 = 0f;
						var v892 = 0f;
						var v893 = 1u;
						var v894 = 0f;
						var v895 = 0f;
						var v896 = f32();
						var v897 = f32();
						var v898 = f32();
						var v899 = f32();
						var v900 = f32();
						var v901 = f32();
						loop {
							let v902 = v889;
							let v903 = v890;
							let v904 = v891;
							let v905 = v892;
							let v906 = v893;
							let v907 = v894;
							let v908 = v895;
							let v909 = countTrailingZeros(v906);
							let v910 = (v906 != 0u);
							var v911 = 1f;
							var v912 = 0f;
							var v913 = 0f;
							var v914 = 0f;
							var v915 = 0f;
							var v916 = v909;
							var v917 = 0f;
							if v910 {
								var v918 = v906;
								var v919 = 0f;
								var v920 = v909;
								var v921 = 0f;
								var v922 = 0f;
								var v923 = 0f;
								var v924 = 0f;
								var v925 = 1f;
								var v926 = u32();
								var v927 = f32();
								var v928 = f32();
								var v929 = f32();
								var v930 = f32();
								var v931 = f32();
								var v932 = f32();
								loop {
									let v933 = v918;
									let v934 = v919;
									let v935 = v920;
									let v936 = v921;
									let v937 = v922;
									let v938 = v923;
									let v939 = v924;
									let v940 = v925;
									let v941 = countTrailingZeros(v933);
									let v942 = v941 * 2u;
									let v943 = stack[v942 * 4u + 103u];
									let v944 = bitcast<f32>(v943);
									let v945 = stack[v942 * 4u + 104u];
									let v946 = bitcast<f32>(v945);
									let v947 = stack[v942 * 4u + 105u];
									let v948 = bitcast<f32>(v947);
									let v949 = stack[v942 * 4u + 106u];
									let v950 = stack[v942 * 4u + 107u];
									let v951 = bitcast<f32>(v950);
									let v952 = stack[v942 * 4u + 108u];
									let v953 = stack[v942 * 4u + 110u];
									let v954 = bitcast<f32>(v953);
									let v955 = max(bitcast<f32>(v949), 0f);
									let v956 = (1u << v941);
									var v957 = v955;
									var v958 = v940;
									if (v956 != v906) {
										var v959 = (v956 ^ v906);
										var v960 = v955;
										var v961 = v940;
										var v962 = f32();
										var v963 = f32();
										loop {
											let v964 = v959;
											let v965 = v960;
											let v966 = v961;
											let v967 = countTrailingZeros(v964);
											let v968 = v967 * 2u;
											let v969 = stack[v968 * 4u + 103u];
											let v970 = stack[v968 * 4u + 104u];
											let v971 = stack[v968 * 4u + 105u];
											let v972 = stack[v968 * 4u + 106u];
											let v973 = max((-(((v944 * bitcast<f32>(v969)) + (v946 * bitcast<f32>(v970))) + (v948 * bitcast<f32>(v971)))), 0f);
											let v974 = (v965 + (max(bitcast<f32>(v972), 0f) * v973));
											let v975 = select(v966, (v966 * (v973 + 1f)), (v967 > v941));
											let v976 = ((v964 + 4294967295u) & v964);
											if (v976 == 0u) {
												v962 = v974;
												v963 = v975;
												break;
											}
											else {
												v959 = v976;
												v960 = v974;
												v961 = v975;
												continue;
											}
										}
										v957 = v962;
										v958 = v963;
									}
									let v977 = (v951 * v958);
									let v978 = (v957 * 4f);
									let v979 = (v939 + (v955 * v978));
									let v980 = (v938 + (v944 * v978));
									let v981 = (v937 + (v946 * v978));
									let v982 = (v936 + (v948 * v978));
									var v983 = true;
									if (v933 != v906) {
										let v984 = v935 * 2u;
										let v985 = stack[v984 * 4u + 110u];
										let v986 = bitcast<f32>(v985);
										var v987 = bool();
										var v988 = true;
										if (v954 == v986) {
											let v989 = stack[v984 * 4u + 108u];
											var v990 = bool();
											var v991 = true;
											if (v952 != v989) {
												v990 = (v952 < v989);
												v991 = false;
											}
											var v992 = v990;
											if v991 {
												let v993 = stack[v984 * 4u + 103u];
												let v994 = stack[v984 * 4u + 104u];
												let v995 = stack[v984 * 4u + 105u];
												v992 = (((((v944 - bitcast<f32>(v993)) * 0.31f) - (v946 - bitcast<f32>(v994))) + ((v948 - bitcast<f32>(v995)) * 0.57f)) > 0f);
											}
											v987 = v992;
											v988 = false;
										}
										var v996 = v987;
										if v988 {
											v996 = (v954 < v986);
										}
										v983 = v996;
									}
									var v997 = v935;
									var v998 = v934;
									if v983 {
										v997 = v941;
										v998 = v978;
									}
									let v999 = ((v933 + 4294967295u) & v933);
									if (v999 == 0u) {
										v926 = v997;
										v927 = v998;
										v928 = v977;
										v929 = v979;
										v930 = v980;
										v931 = v981;
										v932 = v982;
										break;
									}
									else {
										v918 = v999;
										v919 = v998;
										v920 = v997;
										v921 = v982;
										v922 = v981;
										v923 = v980;
										v924 = v979;
										v925 = v977;
										continue;
									}
								}
								v911 = v928;
								v912 = v929;
								v913 = v930;
								v914 = v931;
								v915 = v932;
								v916 = v926;
								v917 = v927;
							}
							var v1000 = v907;
							var v1001 = v908;
							var v1002 = v905;
							var v1003 = v904;
							var v1004 = v903;
							var v1005 = v902;
							if ((v911 > 0.01f) & (v912 < v877)) {
								let v1006 = v916 * 2u;
								let v1007 = stack[v1006 * 4u + 103u];
								let v1008 = bitcast<f32>(v1007);
								let v1009 = stack[v1006 * 4u + 104u];
								let v1010 = bitcast<f32>(v1009);
								let v1011 = stack[v1006 * 4u + 105u];
								let v1012 = bitcast<f32>(v1011);
								let v1013 = stack[v1006 * 4u + 106u];
								let v1014 = bitcast<f32>(v1013);
								var v1015 = u32();
								var v1016 = f32();
								var v1017 = f32();
								var v1018 = f32();
								var v1019 = f32();
								var v1020 = f32();
								var v1021 = f32();
								var v1022 = f32();
								var v1023 = f32();
								var v1024 = f32();
								var v1025 = f32();
								var v1026 = true;
								if v880 {
									let v1027 = stack[v1006 * 4u + 109u];
									let v1028 = ((v1027 & 2097152u) == 0u);
									let v1029 = (!v1028);
									let v1030 = select(2f, 0.87f, v1028);
									let v1031 = neighbor_count_[v38];
									let v1032 = select((v1031 & 1073741823u), 0u, (v1031 == 4294967295u));
									let v1033 = neighbors_[v79 * 4u];
									let v1034 = neighbors_[v79 * 4u + 1u];
									let v1035 = neighbors_[v79 * 4u + 2u];
									let v1036 = neighbors_[v79 * 4u + 3u];
									var v1037 = 0u;
									if v85 {
										let v1038 = neighbors_[v883];
										v1037 = v1038;
									}
									var v1039 = 0u;
									var v1040 = 0u;
									var v1041 = 0f;
									var v1042 = 0f;
									var v1043 = 0f;
									var v1044 = 0f;
									var v1045 = 0f;
									var v1046 = 0f;
									var v1047 = 0f;
									var v1048 = 0f;
									var v1049 = 0f;
									var v1050 = 0f;
									if (v1032 != 0u) {
										let v1051 = ((v1032 + 4294967295u) / 6u);
										let v1052 = (v1051 + 1u);
										var v1053 = v1033;
										var v1054 = v1034;
										var v1055 = v1035;
										var v1056 = v1036;
										var v1057 = 0u;
										var v1058 = 1u;
										var v1059 = v1037;
										var v1060 = 0u;
										var v1061 = 0f;
										var v1062 = 0f;
										var v1063 = 0f;
										var v1064 = 0f;
										var v1065 = 0f;
										var v1066 = 0f;
										var v1067 = 0f;
										var v1068 = 0f;
										var v1069 = 0f;
										var v1070 = 0f;
										var v1071 = u32();
										var v1072 = f32();
										var v1073 = f32();
										var v1074 = f32();
										var v1075 = f32();
										var v1076 = f32();
										var v1077 = f32();
										var v1078 = f32();
										var v1079 = f32();
										var v1080 = f32();
										var v1081 = f32();
										loop {
											let v1082 = v1053;
											let v1083 = v1054;
											let v1084 = v1055;
											let v1085 = v1056;
											let v1086 = v1057;
											let v1087 = v1058;
											let v1088 = v1059;
											let v1089 = v1060;
											let v1090 = v1061;
											let v1091 = v1062;
											let v1092 = v1063;
											let v1093 = v1064;
											let v1094 = v1065;
											let v1095 = v1066;
											let v1096 = v1067;
											let v1097 = v1068;
											let v1098 = v1069;
											let v1099 = v1070;
											let v1100 = (v1082 & 2097151u);
											let v1101 = (rotate_in(v1083, v1082, 11u) & 2097151u);
											let v1102 = (v1083 >> 10u);
											let v1103 = (v1084 & 2097151u);
											let v1104 = (rotate_in(v1085, v1084, 11u) & 2097151u);
											let v1105 = (v1085 >> 10u);
											var v1106 = v1100;
											var v1107 = v1101;
											var v1108 = v1102;
											var v1109 = v1103;
											var v1110 = v1104;
											var v1111 = v1105;
											if (v1088 != 0u) {
												v1106 = (((v1088 << 21u) & 31457280u) | v1100);
												v1107 = (((v1088 << 17u) & 31457280u) | v1101);
												v1108 = (((v1088 << 13u) & 31457280u) | v1102);
												v1109 = (((v1088 << 9u) & 31457280u) | v1103);
												v1110 = (((v1088 << 5u) & 31457280u) | v1104);
												v1111 = (((v1088 << 1u) & 31457280u) | v1105);
											}
											let v1112 = (v1086 + 6u);
											var v1113 = v1082;
											var v1114 = v1083;
											var v1115 = v1084;
											var v1116 = v1085;
											var v1117 = v1088;
											if (v1112 < v1032) {
												let v1118 = v79 + (v1087 * v84);
												let v1119 = neighbors_[v1118 * 4u];
												let v1120 = neighbors_[v1118 * 4u + 1u];
												let v1121 = neighbors_[v1118 * 4u + 2u];
												let v1122 = neighbors_[v1118 * 4u + 3u];
												var v1123 = 0u;
												if v85 {
													let v1124 = v888 + ((v1087 + v884) * v84);
													let v1125 = neighbors_[v1124];
													v1123 = v1125;
												}
												v1113 = v1119;
												v1114 = v1120;
												v1115 = v1121;
												v1116 = v1122;
												v1117 = v1123;
											}
											let v1126 = v51 + v1106;
											let v1127 = pressure_point_[v1126];
											let v1128 = bitcast<f32>(v1127.w);
											let v1129 = (bitcast<f32>(v1127.x) - v54);
											let v1130 = (bitcast<f32>(v1127.y) - v55);
											let v1131 = (bitcast<f32>(v1127.z) - v56);
											let v1132 = v885 + v1106;
											let v1133 = nearest_walls_[v1132];
											let v1134 = bitcast<f32>(v1133.x);
											let v1135 = bitcast<f32>(v1133.y);
											let v1136 = bitcast<f32>(v1133.z);
											let v1137 = bitcast<f32>(v1133.w);
											let v1138 = (((v1008 * v1129) + (v1010 * v1130)) + (v1012 * v1131));
											let v1139 = select(0f, 1f, ((((v1008 * v1134) + (v1010 * v1135)) + (v1012 * v1136)) > v1030));
											let v1140 = max(v1139, select(0f, 1f, ((((v1134 * v1134) + (v1135 * v1135)) + (v1136 * v1136)) < 0.5f)));
											var v1141 = v1089;
											if (v1140 < 1f) {
												stack[v1089] = v1106;
												v1141 = (v1089 + 1u);
											}
											let v1142 = (v1137 - (v1014 + v1138));
											let v1143 = max(v1142, (v1142 * v1139));
											let v1144 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1129 * (v913 + v1129)) + (v1130 * (v914 + v1130))) + (v1131 * (v915 + v1131)))) + (v917 * v1143)), 0f)))), 0f), 1f);
											let v1145 = (0.5f - v1144);
											let v1146 = ((v1145 * ((v1145 * ((v1145 * ((v1145 * ((v1145 * ((v1145 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1147 = (v1140 * ((v1144 * v1144) * v1146));
											let v1148 = (v1097 + v1147);
											let v1149 = (v1098 + (v1129 * v1147));
											let v1150 = (v1099 + (v1130 * v1147));
											let v1151 = (v1091 + (v1131 * v1147));
											let v1152 = (v1090 + (v1143 * v1147));
											let v1153 = ((v58 * v1147) + (v1128 * v1147));
											let v1154 = (v1096 + v1153);
											let v1155 = (v1095 + (v1129 * v1153));
											let v1156 = (v1094 + (v1130 * v1153));
											let v1157 = (v1093 + (v1131 * v1153));
											let v1158 = (v1092 + (v1143 * v1153));
											let v1159 = v51 + v1107;
											let v1160 = pressure_point_[v1159];
											let v1161 = bitcast<f32>(v1160.w);
											let v1162 = (bitcast<f32>(v1160.x) - v54);
											let v1163 = (bitcast<f32>(v1160.y) - v55);
											let v1164 = (bitcast<f32>(v1160.z) - v56);
											let v1165 = v885 + v1107;
											let v1166 = nearest_walls_[v1165];
											let v1167 = bitcast<f32>(v1166.x);
											let v1168 = bitcast<f32>(v1166.y);
											let v1169 = bitcast<f32>(v1166.z);
											let v1170 = bitcast<f32>(v1166.w);
											let v1171 = (((v1008 * v1162) + (v1010 * v1163)) + (v1012 * v1164));
											let v1172 = select(0f, 1f, ((((v1008 * v1167) + (v1010 * v1168)) + (v1012 * v1169)) > v1030));
											let v1173 = max(v1172, select(0f, 1f, ((((v1167 * v1167) + (v1168 * v1168)) + (v1169 * v1169)) < 0.5f)));
											var v1174 = v1141;
											if (v1173 < 1f) {
												stack[v1141] = v1107;
												v1174 = (v1141 + 1u);
											}
											let v1175 = (v1170 - (v1014 + v1171));
											let v1176 = max(v1175, (v1175 * v1172));
											let v1177 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1162 * (v913 + v1162)) + (v1163 * (v914 + v1163))) + (v1164 * (v915 + v1164)))) + (v917 * v1176)), 0f)))), 0f), 1f);
											let v1178 = (0.5f - v1177);
											let v1179 = ((v1178 * ((v1178 * ((v1178 * ((v1178 * ((v1178 * ((v1178 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1180 = (v1173 * ((v1177 * v1177) * v1179));
											let v1181 = (v1148 + v1180);
											let v1182 = (v1149 + (v1162 * v1180));
											let v1183 = (v1150 + (v1163 * v1180));
											let v1184 = (v1151 + (v1164 * v1180));
											let v1185 = (v1152 + (v1176 * v1180));
											let v1186 = ((v58 * v1180) + (v1161 * v1180));
											let v1187 = (v1154 + v1186);
											let v1188 = (v1155 + (v1162 * v1186));
											let v1189 = (v1156 + (v1163 * v1186));
											let v1190 = (v1157 + (v1164 * v1186));
											let v1191 = (v1158 + (v1176 * v1186));
											let v1192 = v51 + v1108;
											let v1193 = pressure_point_[v1192];
											let v1194 = bitcast<f32>(v1193.w);
											let v1195 = (bitcast<f32>(v1193.x) - v54);
											let v1196 = (bitcast<f32>(v1193.y) - v55);
											let v1197 = (bitcast<f32>(v1193.z) - v56);
											let v1198 = v885 + v1108;
											let v1199 = nearest_walls_[v1198];
											let v1200 = bitcast<f32>(v1199.x);
											let v1201 = bitcast<f32>(v1199.y);
											let v1202 = bitcast<f32>(v1199.z);
											let v1203 = bitcast<f32>(v1199.w);
											let v1204 = (((v1008 * v1195) + (v1010 * v1196)) + (v1012 * v1197));
											let v1205 = select(0f, 1f, ((((v1008 * v1200) + (v1010 * v1201)) + (v1012 * v1202)) > v1030));
											let v1206 = max(v1205, select(0f, 1f, ((((v1200 * v1200) + (v1201 * v1201)) + (v1202 * v1202)) < 0.5f)));
											var v1207 = v1174;
											if (v1206 < 1f) {
												stack[v1174] = v1108;
												v1207 = (v1174 + 1u);
											}
											let v1208 = (v1203 - (v1014 + v1204));
											let v1209 = max(v1208, (v1208 * v1205));
											let v1210 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1195 * (v913 + v1195)) + (v1196 * (v914 + v1196))) + (v1197 * (v915 + v1197)))) + (v917 * v1209)), 0f)))), 0f), 1f);
											let v1211 = (0.5f - v1210);
											let v1212 = ((v1211 * ((v1211 * ((v1211 * ((v1211 * ((v1211 * ((v1211 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1213 = (v1206 * ((v1210 * v1210) * v1212));
											let v1214 = (v1181 + v1213);
											let v1215 = (v1182 + (v1195 * v1213));
											let v1216 = (v1183 + (v1196 * v1213));
											let v1217 = (v1184 + (v1197 * v1213));
											let v1218 = (v1185 + (v1209 * v1213));
											let v1219 = ((v58 * v1213) + (v1194 * v1213));
											let v1220 = (v1187 + v1219);
											let v1221 = (v1188 + (v1195 * v1219));
											let v1222 = (v1189 + (v1196 * v1219));
											let v1223 = (v1190 + (v1197 * v1219));
											let v1224 = (v1191 + (v1209 * v1219));
											let v1225 = v51 + v1109;
											let v1226 = pressure_point_[v1225];
											let v1227 = bitcast<f32>(v1226.w);
											let v1228 = (bitcast<f32>(v1226.x) - v54);
											let v1229 = (bitcast<f32>(v1226.y) - v55);
											let v1230 = (bitcast<f32>(v1226.z) - v56);
											let v1231 = v885 + v1109;
											let v1232 = nearest_walls_[v1231];
											let v1233 = bitcast<f32>(v1232.x);
											let v1234 = bitcast<f32>(v1232.y);
											let v1235 = bitcast<f32>(v1232.z);
											let v1236 = bitcast<f32>(v1232.w);
											let v1237 = (((v1008 * v1228) + (v1010 * v1229)) + (v1012 * v1230));
											let v1238 = select(0f, 1f, ((((v1008 * v1233) + (v1010 * v1234)) + (v1012 * v1235)) > v1030));
											let v1239 = max(v1238, select(0f, 1f, ((((v1233 * v1233) + (v1234 * v1234)) + (v1235 * v1235)) < 0.5f)));
											var v1240 = v1207;
											if (v1239 < 1f) {
												stack[v1207] = v1109;
												v1240 = (v1207 + 1u);
											}
											let v1241 = (v1236 - (v1014 + v1237));
											let v1242 = max(v1241, (v1241 * v1238));
											let v1243 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1228 * (v913 + v1228)) + (v1229 * (v914 + v1229))) + (v1230 * (v915 + v1230)))) + (v917 * v1242)), 0f)))), 0f), 1f);
											let v1244 = (0.5f - v1243);
											let v1245 = ((v1244 * ((v1244 * ((v1244 * ((v1244 * ((v1244 * ((v1244 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1246 = (v1239 * ((v1243 * v1243) * v1245));
											let v1247 = (v1214 + v1246);
											let v1248 = (v1215 + (v1228 * v1246));
											let v1249 = (v1216 + (v1229 * v1246));
											let v1250 = (v1217 + (v1230 * v1246));
											let v1251 = (v1218 + (v1242 * v1246));
											let v1252 = ((v58 * v1246) + (v1227 * v1246));
											let v1253 = (v1220 + v1252);
											let v1254 = (v1221 + (v1228 * v1252));
											let v1255 = (v1222 + (v1229 * v1252));
											let v1256 = (v1223 + (v1230 * v1252));
											let v1257 = (v1224 + (v1242 * v1252));
											let v1258 = v51 + v1110;
											let v1259 = pressure_point_[v1258];
											let v1260 = bitcast<f32>(v1259.w);
											let v1261 = (bitcast<f32>(v1259.x) - v54);
											let v1262 = (bitcast<f32>(v1259.y) - v55);
											let v1263 = (bitcast<f32>(v1259.z) - v56);
											let v1264 = v885 + v1110;
											let v1265 = nearest_walls_[v1264];
											let v1266 = bitcast<f32>(v1265.x);
											let v1267 = bitcast<f32>(v1265.y);
											let v1268 = bitcast<f32>(v1265.z);
											let v1269 = bitcast<f32>(v1265.w);
											let v1270 = (((v1008 * v1261) + (v1010 * v1262)) + (v1012 * v1263));
											let v1271 = select(0f, 1f, ((((v1008 * v1266) + (v1010 * v1267)) + (v1012 * v1268)) > v1030));
											let v1272 = max(v1271, select(0f, 1f, ((((v1266 * v1266) + (v1267 * v1267)) + (v1268 * v1268)) < 0.5f)));
											var v1273 = v1240;
											if (v1272 < 1f) {
												stack[v1240] = v1110;
												v1273 = (v1240 + 1u);
											}
											let v1274 = (v1269 - (v1014 + v1270));
											let v1275 = max(v1274, (v1274 * v1271));
											let v1276 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1261 * (v913 + v1261)) + (v1262 * (v914 + v1262))) + (v1263 * (v915 + v1263)))) + (v917 * v1275)), 0f)))), 0f), 1f);
											let v1277 = (0.5f - v1276);
											let v1278 = ((v1277 * ((v1277 * ((v1277 * ((v1277 * ((v1277 * ((v1277 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1279 = (v1272 * ((v1276 * v1276) * v1278));
											let v1280 = (v1247 + v1279);
											let v1281 = (v1248 + (v1261 * v1279));
											let v1282 = (v1249 + (v1262 * v1279));
											let v1283 = (v1250 + (v1263 * v1279));
											let v1284 = (v1251 + (v1275 * v1279));
											let v1285 = ((v58 * v1279) + (v1260 * v1279));
											let v1286 = (v1253 + v1285);
											let v1287 = (v1254 + (v1261 * v1285));
											let v1288 = (v1255 + (v1262 * v1285));
											let v1289 = (v1256 + (v1263 * v1285));
											let v1290 = (v1257 + (v1275 * v1285));
											let v1291 = v51 + v1111;
											let v1292 = pressure_point_[v1291];
											let v1293 = bitcast<f32>(v1292.w);
											let v1294 = (bitcast<f32>(v1292.x) - v54);
											let v1295 = (bitcast<f32>(v1292.y) - v55);
											let v1296 = (bitcast<f32>(v1292.z) - v56);
											let v1297 = v885 + v1111;
											let v1298 = nearest_walls_[v1297];
											let v1299 = bitcast<f32>(v1298.x);
											let v1300 = bitcast<f32>(v1298.y);
											let v1301 = bitcast<f32>(v1298.z);
											let v1302 = bitcast<f32>(v1298.w);
											let v1303 = (((v1008 * v1294) + (v1010 * v1295)) + (v1012 * v1296));
											let v1304 = select(0f, 1f, ((((v1008 * v1299) + (v1010 * v1300)) + (v1012 * v1301)) > v1030));
											let v1305 = max(v1304, select(0f, 1f, ((((v1299 * v1299) + (v1300 * v1300)) + (v1301 * v1301)) < 0.5f)));
											var v1306 = v1273;
											if (v1305 < 1f) {
												stack[v1273] = v1111;
												v1306 = (v1273 + 1u);
											}
											let v1307 = (v1302 - (v1014 + v1303));
											let v1308 = max(v1307, (v1307 * v1304));
											let v1309 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1294 * (v913 + v1294)) + (v1295 * (v914 + v1295))) + (v1296 * (v915 + v1296)))) + (v917 * v1308)), 0f)))), 0f), 1f);
											let v1310 = (0.5f - v1309);
											let v1311 = ((v1310 * ((v1310 * ((v1310 * ((v1310 * ((v1310 * ((v1310 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1312 = (v1305 * ((v1309 * v1309) * v1311));
											let v1313 = (v1280 + v1312);
											let v1314 = (v1281 + (v1294 * v1312));
											let v1315 = (v1282 + (v1295 * v1312));
											let v1316 = (v1283 + (v1296 * v1312));
											let v1317 = (v1284 + (v1308 * v1312));
											let v1318 = ((v58 * v1312) + (v1293 * v1312));
											let v1319 = (v1286 + v1318);
											let v1320 = (v1287 + (v1294 * v1318));
											let v1321 = (v1288 + (v1295 * v1318));
											let v1322 = (v1289 + (v1296 * v1318));
											let v1323 = (v1290 + (v1308 * v1318));
											if (v1087 == v1052) {
												v1071 = v1306;
												v1072 = v1313;
												v1073 = v1314;
												v1074 = v1315;
												v1075 = v1316;
												v1076 = v1317;
												v1077 = v1319;
												v1078 = v1320;
												v1079 = v1321;
												v1080 = v1322;
												v1081 = v1323;
												break;
											}
											else {
												v1053 = v1113;
												v1054 = v1114;
												v1055 = v1115;
												v1056 = v1116;
												v1057 = v1112;
												v1058 = (v1087 + 1u);
												v1059 = v1117;
												v1060 = v1306;
												v1061 = v1317;
												v1062 = v1316;
												v1063 = v1323;
												v1064 = v1322;
												v1065 = v1321;
												v1066 = v1320;
												v1067 = v1319;
												v1068 = v1313;
												v1069 = v1314;
												v1070 = v1315;
												continue;
											}
										}
										v1039 = ((v1051 * 6u) + 6u);
										v1040 = v1071;
										v1041 = v1076;
										v1042 = v1075;
										v1043 = v1081;
										v1044 = v1080;
										v1045 = v1079;
										v1046 = v1078;
										v1047 = v1077;
										v1048 = v1072;
										v1049 = v1073;
										v1050 = v1074;
									}
									let v1324 = (v1039 - v1032);
									var v1325 = v1041;
									var v1326 = v1042;
									var v1327 = v1043;
									var v1328 = v1044;
									var v1329 = v1045;
									var v1330 = v1046;
									var v1331 = v1047;
									var v1332 = v1048;
									var v1333 = v1049;
									var v1334 = v1050;
									if (v1040 != 0u) {
										let v1335 = (v906 == 1u);
										var v1336 = 0u;
										var v1337 = v1041;
										var v1338 = v1042;
										var v1339 = v1043;
										var v1340 = v1044;
										var v1341 = v1045;
										var v1342 = v1046;
										var v1343 = v1047;
										var v1344 = v1048;
										var v1345 = v1049;
										var v1346 = v1050;
										var v1347 = f32();
										var v1348 = f32();
										var v1349 = f32();
										var v1350 = f32();
										var v1351 = f32();
										var v1352 = f32();
										var v1353 = f32();
										var v1354 = f32();
										var v1355 = f32();
										var v1356 = f32();
										loop {
											let v1357 = v1336;
											let v1358 = v1337;
											let v1359 = v1338;
											let v1360 = v1339;
											let v1361 = v1340;
											let v1362 = v1341;
											let v1363 = v1342;
											let v1364 = v1343;
											let v1365 = v1344;
											let v1366 = v1345;
											let v1367 = v1346;
											let v1368 = stack[v1357];
											let v1369 = v51 + v1368;
											let v1370 = pressure_point_[v1369];
											let v1371 = bitcast<f32>(v1370.w);
											let v1372 = (bitcast<f32>(v1370.x) - v54);
											let v1373 = (bitcast<f32>(v1370.y) - v55);
											let v1374 = (bitcast<f32>(v1370.z) - v56);
											let v1375 = v885 + v1368;
											let v1376 = nearest_walls_[v1375];
											let v1377 = bitcast<f32>(v1376.x);
											let v1378 = bitcast<f32>(v1376.y);
											let v1379 = bitcast<f32>(v1376.z);
											let v1380 = bitcast<f32>(v1376.w);
											let v1381 = v886 + v1368;
											let v1382 = nearest_walls_[v1381];
											let v1383 = bitcast<f32>(v1382.x);
											let v1384 = bitcast<f32>(v1382.y);
											let v1385 = bitcast<f32>(v1382.z);
											let v1386 = bitcast<f32>(v1382.w);
											let v1387 = (((v1008 * v1377) + (v1010 * v1378)) + (v1012 * v1379));
											var v1388 = v1387;
											if v1029 {
												v1388 = max(v1387, select((-1f), 1f, (((((v1377 * v1377) + (v1378 * v1378)) + (v1379 * v1379)) + (-1.01f)) > 0f)));
											}
											let v1389 = (v1380 - (v1014 + (((v1008 * v1372) + (v1010 * v1373)) + (v1012 * v1374))));
											let v1390 = (((v1008 * v1383) + (v1010 * v1384)) + (v1012 * v1385));
											var v1391 = v1390;
											if v1029 {
												v1391 = max(v1390, select((-1f), 1f, (((((v1383 * v1383) + (v1384 * v1384)) + (v1385 * v1385)) + (-1.01f)) > 0f)));
											}
											let v1392 = max(v1388, v1391);
											let v1393 = select(0f, 1f, ((v1392 + (-0.48f)) > 0f));
											let v1394 = (v1389 + (((v1386 - v1380) * select(0f, 1f, (v1392 > v1388))) * v1393));
											let v1395 = max(v1394, (v1393 * v1394));
											var v1396 = v1367;
											var v1397 = v1366;
											var v1398 = v1365;
											var v1399 = v1364;
											var v1400 = v1363;
											var v1401 = v1362;
											var v1402 = v1361;
											var v1403 = v1360;
											var v1404 = v1359;
											var v1405 = v1358;
											var v1406 = 0f;
											if v1335 {
												let v1407 = (min(max(((v1388 + (-0.42f)) * 16.666666f), 0f), 1f) * select(0f, 1f, (v1395 > v1389)));
												var v1408 = v1358;
												var v1409 = v1359;
												var v1410 = v1360;
												var v1411 = v1361;
												var v1412 = v1362;
												var v1413 = v1363;
												var v1414 = v1364;
												var v1415 = v1365;
												var v1416 = v1366;
												var v1417 = v1367;
												if (v1407 > 0f) {
													let v1418 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1372 * (v913 + v1372)) + (v1373 * (v914 + v1373))) + (v1374 * (v915 + v1374)))) + (v917 * v1389)), 0f)))), 0f), 1f);
													let v1419 = (0.5f - v1418);
													let v1420 = ((v1419 * ((v1419 * ((v1419 * ((v1419 * ((v1419 * ((v1419 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
													let v1421 = (((v1418 * v1418) * v1420) * v1407);
													let v1422 = ((v58 * v1421) + (v1371 * v1421));
													v1408 = (v1358 + (v1389 * v1421));
													v1409 = (v1359 + (v1374 * v1421));
													v1410 = (v1360 + (v1389 * v1422));
													v1411 = (v1361 + (v1374 * v1422));
													v1412 = (v1362 + (v1373 * v1422));
													v1413 = (v1363 + (v1372 * v1422));
													v1414 = (v1364 + v1422);
													v1415 = (v1365 + v1421);
													v1416 = (v1366 + (v1372 * v1421));
													v1417 = (v1367 + (v1373 * v1421));
												}
												v1396 = v1417;
												v1397 = v1416;
												v1398 = v1415;
												v1399 = v1414;
												v1400 = v1413;
												v1401 = v1412;
												v1402 = v1411;
												v1403 = v1410;
												v1404 = v1409;
												v1405 = v1408;
												v1406 = v1407;
											}
											let v1423 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1372 * (v913 + v1372)) + (v1373 * (v914 + v1373))) + (v1374 * (v915 + v1374)))) + (v917 * v1395)), 0f)))), 0f), 1f);
											let v1424 = (0.5f - v1423);
											let v1425 = ((v1424 * ((v1424 * ((v1424 * ((v1424 * ((v1424 * ((v1424 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1426 = (((v1423 * v1423) * v1425) * (1f - v1406));
											let v1427 = (v1398 + v1426);
											let v1428 = (v1397 + (v1372 * v1426));
											let v1429 = (v1396 + (v1373 * v1426));
											let v1430 = (v1404 + (v1374 * v1426));
											let v1431 = (v1405 + (v1395 * v1426));
											let v1432 = ((v58 * v1426) + (v1371 * v1426));
											let v1433 = (v1399 + v1432);
											let v1434 = (v1400 + (v1372 * v1432));
											let v1435 = (v1401 + (v1373 * v1432));
											let v1436 = (v1402 + (v1374 * v1432));
											let v1437 = (v1403 + (v1395 * v1432));
											let v1438 = (v1357 + 1u);
											if (v1438 == v1040) {
												v1347 = v1427;
												v1348 = v1428;
												v1349 = v1429;
												v1350 = v1430;
												v1351 = v1431;
												v1352 = v1433;
												v1353 = v1434;
												v1354 = v1435;
												v1355 = v1436;
												v1356 = v1437;
												break;
											}
											else {
												v1336 = v1438;
												v1337 = v1431;
												v1338 = v1430;
												v1339 = v1437;
												v1340 = v1436;
												v1341 = v1435;
												v1342 = v1434;
												v1343 = v1433;
												v1344 = v1427;
												v1345 = v1428;
												v1346 = v1429;
												continue;
											}
										}
										v1325 = v1351;
										v1326 = v1350;
										v1327 = v1356;
										v1328 = v1355;
										v1329 = v1354;
										v1330 = v1353;
										v1331 = v1352;
										v1332 = v1347;
										v1333 = v1348;
										v1334 = v1349;
									}
									v1015 = v1324;
									v1016 = v1325;
									v1017 = v1326;
									v1018 = v1327;
									v1019 = v1328;
									v1020 = v1329;
									v1021 = v1330;
									v1022 = v1331;
									v1023 = v1332;
									v1024 = v1333;
									v1025 = v1334;
									v1026 = false;
								}
								var v1439 = v1015;
								var v1440 = v1016;
								var v1441 = v1017;
								var v1442 = v1018;
								var v1443 = v1019;
								var v1444 = v1020;
								var v1445 = v1021;
								var v1446 = v1022;
								var v1447 = v1023;
								var v1448 = v1024;
								var v1449 = v1025;
								if v1026 {
									let v1450 = neighbor_count_[v38];
									let v1451 = select((v1450 & 1073741823u), 0u, (v1450 == 4294967295u));
									let v1452 = neighbors_[v79 * 4u];
									let v1453 = neighbors_[v79 * 4u + 1u];
									let v1454 = neighbors_[v79 * 4u + 2u];
									let v1455 = neighbors_[v79 * 4u + 3u];
									var v1456 = 0u;
									if v85 {
										let v1457 = neighbors_[v883];
										v1456 = v1457;
									}
									var v1458 = 0u;
									var v1459 = 0f;
									var v1460 = 0f;
									var v1461 = 0f;
									var v1462 = 0f;
									var v1463 = 0f;
									var v1464 = 0f;
									var v1465 = 0f;
									var v1466 = 0f;
									var v1467 = 0f;
									var v1468 = 0f;
									if (v1451 != 0u) {
										let v1469 = ((v1451 + 4294967295u) / 6u);
										let v1470 = (v1469 + 1u);
										var v1471 = v1452;
										var v1472 = v1453;
										var v1473 = v1454;
										var v1474 = v1455;
										var v1475 = 0u;
										var v1476 = 1u;
										var v1477 = v1456;
										var v1478 = 0f;
										var v1479 = 0f;
										var v1480 = 0f;
										var v1481 = 0f;
										var v1482 = 0f;
										var v1483 = 0f;
										var v1484 = 0f;
										var v1485 = 0f;
										var v1486 = 0f;
										var v1487 = 0f;
										var v1488 = f32();
										var v1489 = f32();
										var v1490 = f32();
										var v1491 = f32();
										var v1492 = f32();
										var v1493 = f32();
										var v1494 = f32();
										var v1495 = f32();
										var v1496 = f32();
										var v1497 = f32();
										loop {
											let v1498 = v1471;
											let v1499 = v1472;
											let v1500 = v1473;
											let v1501 = v1474;
											let v1502 = v1475;
											let v1503 = v1476;
											let v1504 = v1477;
											let v1505 = v1478;
											let v1506 = v1479;
											let v1507 = v1480;
											let v1508 = v1481;
											let v1509 = v1482;
											let v1510 = v1483;
											let v1511 = v1484;
											let v1512 = v1485;
											let v1513 = v1486;
											let v1514 = v1487;
											let v1515 = (v1498 & 2097151u);
											let v1516 = (rotate_in(v1499, v1498, 11u) & 2097151u);
											let v1517 = (v1499 >> 10u);
											let v1518 = (v1500 & 2097151u);
											let v1519 = (rotate_in(v1501, v1500, 11u) & 2097151u);
											let v1520 = (v1501 >> 10u);
											var v1521 = v1515;
											var v1522 = v1516;
											var v1523 = v1517;
											var v1524 = v1518;
											var v1525 = v1519;
											var v1526 = v1520;
											if (v1504 != 0u) {
												v1521 = (((v1504 << 21u) & 31457280u) | v1515);
												v1522 = (((v1504 << 17u) & 31457280u) | v1516);
												v1523 = (((v1504 << 13u) & 31457280u) | v1517);
												v1524 = (((v1504 << 9u) & 31457280u) | v1518);
												v1525 = (((v1504 << 5u) & 31457280u) | v1519);
												v1526 = (((v1504 << 1u) & 31457280u) | v1520);
											}
											let v1527 = (v1502 + 6u);
											var v1528 = v1498;
											var v1529 = v1499;
											var v1530 = v1500;
											var v1531 = v1501;
											var v1532 = v1504;
											if (v1527 < v1451) {
												let v1533 = v79 + (v1503 * v84);
												let v1534 = neighbors_[v1533 * 4u];
												let v1535 = neighbors_[v1533 * 4u + 1u];
												let v1536 = neighbors_[v1533 * 4u + 2u];
												let v1537 = neighbors_[v1533 * 4u + 3u];
												var v1538 = 0u;
												if v85 {
													let v1539 = v888 + ((v1503 + v884) * v84);
													let v1540 = neighbors_[v1539];
													v1538 = v1540;
												}
												v1528 = v1534;
												v1529 = v1535;
												v1530 = v1536;
												v1531 = v1537;
												v1532 = v1538;
											}
											let v1541 = v51 + v1521;
											let v1542 = pressure_point_[v1541];
											let v1543 = (bitcast<f32>(v1542.x) - v54);
											let v1544 = (bitcast<f32>(v1542.y) - v55);
											let v1545 = (bitcast<f32>(v1542.z) - v56);
											let v1546 = min(max((1f - (v879 * sqrt(max((v912 + (((v1543 * (v913 + v1543)) + (v1544 * (v914 + v1544))) + (v1545 * (v915 + v1545)))), 0f)))), 0f), 1f);
											let v1547 = (0.5f - v1546);
											let v1548 = ((v1547 * ((v1547 * ((v1547 * ((v1547 * ((v1547 * ((v1547 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1549 = ((v1546 * v1546) * v1548);
											let v1550 = ((v58 * v1549) + (bitcast<f32>(v1542.w) * v1549));
											let v1551 = v51 + v1522;
											let v1552 = pressure_point_[v1551];
											let v1553 = (bitcast<f32>(v1552.x) - v54);
											let v1554 = (bitcast<f32>(v1552.y) - v55);
											let v1555 = (bitcast<f32>(v1552.z) - v56);
											let v1556 = min(max((1f - (v879 * sqrt(max((v912 + (((v1553 * (v913 + v1553)) + (v1554 * (v914 + v1554))) + (v1555 * (v915 + v1555)))), 0f)))), 0f), 1f);
											let v1557 = (0.5f - v1556);
											let v1558 = ((v1557 * ((v1557 * ((v1557 * ((v1557 * ((v1557 * ((v1557 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1559 = ((v1556 * v1556) * v1558);
											let v1560 = ((v58 * v1559) + (bitcast<f32>(v1552.w) * v1559));
											let v1561 = v51 + v1523;
											let v1562 = pressure_point_[v1561];
											let v1563 = (bitcast<f32>(v1562.x) - v54);
											let v1564 = (bitcast<f32>(v1562.y) - v55);
											let v1565 = (bitcast<f32>(v1562.z) - v56);
											let v1566 = min(max((1f - (v879 * sqrt(max((v912 + (((v1563 * (v913 + v1563)) + (v1564 * (v914 + v1564))) + (v1565 * (v915 + v1565)))), 0f)))), 0f), 1f);
											let v1567 = (0.5f - v1566);
											let v1568 = ((v1567 * ((v1567 * ((v1567 * ((v1567 * ((v1567 * ((v1567 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1569 = ((v1566 * v1566) * v1568);
											let v1570 = ((v58 * v1569) + (bitcast<f32>(v1562.w) * v1569));
											let v1571 = v51 + v1524;
											let v1572 = pressure_point_[v1571];
											let v1573 = (bitcast<f32>(v1572.x) - v54);
											let v1574 = (bitcast<f32>(v1572.y) - v55);
											let v1575 = (bitcast<f32>(v1572.z) - v56);
											let v1576 = min(max((1f - (v879 * sqrt(max((v912 + (((v1573 * (v913 + v1573)) + (v1574 * (v914 + v1574))) + (v1575 * (v915 + v1575)))), 0f)))), 0f), 1f);
											let v1577 = (0.5f - v1576);
											let v1578 = ((v1577 * ((v1577 * ((v1577 * ((v1577 * ((v1577 * ((v1577 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1579 = ((v1576 * v1576) * v1578);
											let v1580 = ((v58 * v1579) + (bitcast<f32>(v1572.w) * v1579));
											let v1581 = v51 + v1525;
											let v1582 = pressure_point_[v1581];
											let v1583 = (bitcast<f32>(v1582.x) - v54);
											let v1584 = (bitcast<f32>(v1582.y) - v55);
											let v1585 = (bitcast<f32>(v1582.z) - v56);
											let v1586 = min(max((1f - (v879 * sqrt(max((v912 + (((v1583 * (v913 + v1583)) + (v1584 * (v914 + v1584))) + (v1585 * (v915 + v1585)))), 0f)))), 0f), 1f);
											let v1587 = (0.5f - v1586);
											let v1588 = ((v1587 * ((v1587 * ((v1587 * ((v1587 * ((v1587 * ((v1587 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1589 = ((v1586 * v1586) * v1588);
											let v1590 = ((v58 * v1589) + (bitcast<f32>(v1582.w) * v1589));
											let v1591 = v51 + v1526;
											let v1592 = pressure_point_[v1591];
											let v1593 = (bitcast<f32>(v1592.x) - v54);
											let v1594 = (bitcast<f32>(v1592.y) - v55);
											let v1595 = (bitcast<f32>(v1592.z) - v56);
											let v1596 = min(max((1f - (v879 * sqrt(max((v912 + (((v1593 * (v913 + v1593)) + (v1594 * (v914 + v1594))) + (v1595 * (v915 + v1595)))), 0f)))), 0f), 1f);
											let v1597 = (0.5f - v1596);
											let v1598 = ((v1597 * ((v1597 * ((v1597 * ((v1597 * ((v1597 * ((v1597 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1599 = ((v1596 * v1596) * v1598);
											let v1600 = ((((((v1512 + v1549) + v1559) + v1569) + v1579) + v1589) + v1599);
											let v1601 = ((((((v1513 + (v1543 * v1549)) + (v1553 * v1559)) + (v1563 * v1569)) + (v1573 * v1579)) + (v1583 * v1589)) + (v1593 * v1599));
											let v1602 = ((((((v1514 + (v1544 * v1549)) + (v1554 * v1559)) + (v1564 * v1569)) + (v1574 * v1579)) + (v1584 * v1589)) + (v1594 * v1599));
											let v1603 = ((((((v1506 + (v1545 * v1549)) + (v1555 * v1559)) + (v1565 * v1569)) + (v1575 * v1579)) + (v1585 * v1589)) + (v1595 * v1599));
											let v1604 = ((((((v1505 + (v1549 * 0f)) + (v1559 * 0f)) + (v1569 * 0f)) + (v1579 * 0f)) + (v1589 * 0f)) + (v1599 * 0f));
											let v1605 = ((v58 * v1599) + (bitcast<f32>(v1592.w) * v1599));
											let v1606 = ((((((v1511 + v1550) + v1560) + v1570) + v1580) + v1590) + v1605);
											let v1607 = ((((((v1510 + (v1543 * v1550)) + (v1553 * v1560)) + (v1563 * v1570)) + (v1573 * v1580)) + (v1583 * v1590)) + (v1593 * v1605));
											let v1608 = ((((((v1509 + (v1544 * v1550)) + (v1554 * v1560)) + (v1564 * v1570)) + (v1574 * v1580)) + (v1584 * v1590)) + (v1594 * v1605));
											let v1609 = ((((((v1508 + (v1545 * v1550)) + (v1555 * v1560)) + (v1565 * v1570)) + (v1575 * v1580)) + (v1585 * v1590)) + (v1595 * v1605));
											let v1610 = ((((((v1507 + (v1550 * 0f)) + (v1560 * 0f)) + (v1570 * 0f)) + (v1580 * 0f)) + (v1590 * 0f)) + (v1605 * 0f));
											if (v1503 == v1470) {
												v1488 = v1600;
												v1489 = v1601;
												v1490 = v1602;
												v1491 = v1603;
												v1492 = v1604;
												v1493 = v1606;
												v1494 = v1607;
												v1495 = v1608;
												v1496 = v1609;
												v1497 = v1610;
												break;
											}
											else {
												v1471 = v1528;
												v1472 = v1529;
												v1473 = v1530;
												v1474 = v1531;
												v1475 = v1527;
												v1476 = (v1503 + 1u);
												v1477 = v1532;
												v1478 = v1604;
												v1479 = v1603;
												v1480 = v1610;
												v1481 = v1609;
												v1482 = v1608;
												v1483 = v1607;
												v1484 = v1606;
												v1485 = v1600;
												v1486 = v1601;
												v1487 = v1602;
												continue;
											}
										}
										v1458 = ((v1469 * 6u) + 6u);
										v1459 = v1492;
										v1460 = v1491;
										v1461 = v1497;
										v1462 = v1496;
										v1463 = v1495;
										v1464 = v1494;
										v1465 = v1493;
										v1466 = v1488;
										v1467 = v1489;
										v1468 = v1490;
									}
									v1439 = (v1458 - v1451);
									v1440 = v1459;
									v1441 = v1460;
									v1442 = v1461;
									v1443 = v1462;
									v1444 = v1463;
									v1445 = v1464;
									v1446 = v1465;
									v1447 = v1466;
									v1448 = v1467;
									v1449 = v1468;
								}
								let v1611 = max((1f - (sqrt(v912) / v878)), 0f);
								let v1612 = (0.5f - v1611);
								let v1613 = ((v1612 * ((v1612 * ((v1612 * ((v1612 * ((v1612 * ((v1612 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v1614 = (((v1611 * v1611) * v1613) * (v866 * (1f - f32(v1439))));
								let v1615 = (v1446 + (v887 * v1614));
								let v1616 = (v907 + (v911 * v1445));
								let v1617 = (v905 + (v911 * v1444));
								let v1618 = (v904 + (v911 * v1443));
								if v910 {
									let v1619 = (v911 * 2f);
									var v1620 = v906;
									loop {
										let v1621 = v1620;
										let v1622 = countTrailingZeros(v1621);
										let v1623 = v1622 * 2u;
										let v1624 = stack[v1623 * 4u + 103u];
										let v1625 = bitcast<f32>(v1624);
										let v1626 = stack[v1623 * 4u + 104u];
										let v1627 = bitcast<f32>(v1626);
										let v1628 = stack[v1623 * 4u + 105u];
										let v1629 = bitcast<f32>(v1628);
										let v1630 = stack[v1623 * 4u + 106u];
										let v1631 = (v1619 * (select(0f, v1442, (v1622 == v916)) + ((((v1445 * v1625) + (v1444 * v1627)) + (v1443 * v1629)) + (v1615 * max(bitcast<f32>(v1630), 0f)))));
										let v1632 = local0[v1622 + 3u];
										local0[v1622 + 3u] = bitcast<u32>((bitcast<f32>(v1632) + v1631));
										let v1633 = (1u << v1622);
										if (v1633 != v906) {
											var v1634 = (v1633 ^ v906);
											loop {
												let v1635 = v1634;
												let v1636 = countTrailingZeros(v1635);
												let v1637 = v1636 * 2u;
												let v1638 = stack[v1637 * 4u + 103u];
												let v1639 = stack[v1637 * 4u + 104u];
												let v1640 = stack[v1637 * 4u + 105u];
												let v1641 = local0[v1636 + 3u];
												local0[v1636 + 3u] = bitcast<u32>((bitcast<f32>(v1641) + (v1631 * max((-(((v1625 * bitcast<f32>(v1638)) + (v1627 * bitcast<f32>(v1639))) + (v1629 * bitcast<f32>(v1640)))), 0f))));
												let v1642 = ((v1635 + 4294967295u) & v1635);
												if (v1642 == 0u) {
													break;
												}
												else {
													v1634 = v1642;
													continue;
												}
											}
										}
										let v1643 = ((v1621 + 4294967295u) & v1621);
										if (v1643 == 0u) {
											break;
										}
										else {
											v1620 = v1643;
											continue;
										}
									}
								}
								let v1644 = (v1447 + v1614);
								let v1645 = (v908 + (v911 * v1448));
								let v1646 = (v903 + (v911 * v1449));
								let v1647 = (v902 + (v911 * v1441));
								if v910 {
									let v1648 = (v911 * 2f);
									var v1649 = v906;
									loop {
										let v1650 = v1649;
										let v1651 = countTrailingZeros(v1650);
										let v1652 = v1651 * 2u;
										let v1653 = stack[v1652 * 4u + 103u];
										let v1654 = bitcast<f32>(v1653);
										let v1655 = stack[v1652 * 4u + 104u];
										let v1656 = bitcast<f32>(v1655);
										let v1657 = stack[v1652 * 4u + 105u];
										let v1658 = bitcast<f32>(v1657);
										let v1659 = stack[v1652 * 4u + 106u];
										let v1660 = (v1648 * (select(0f, v1440, (v1651 == v916)) + ((((v1448 * v1654) + (v1449 * v1656)) + (v1441 * v1658)) + (v1644 * max(bitcast<f32>(v1659), 0f)))));
										let v1661 = local1[v1651 + 3u];
										local1[v1651 + 3u] = bitcast<u32>((bitcast<f32>(v1661) + v1660));
										let v1662 = (1u << v1651);
										if (v1662 != v906) {
											var v1663 = (v1662 ^ v906);
											loop {
												let v1664 = v1663;
												let v1665 = countTrailingZeros(v1664);
												let v1666 = v1665 * 2u;
												let v1667 = stack[v1666 * 4u + 103u];
												let v1668 = stack[v1666 * 4u + 104u];
												let v1669 = stack[v1666 * 4u + 105u];
												let v1670 = local1[v1665 + 3u];
												local1[v1665 + 3u] = bitcast<u32>((bitcast<f32>(v1670) + (v1660 * max((-(((v1654 * bitcast<f32>(v1667)) + (v1656 * bitcast<f32>(v1668))) + (v1658 * bitcast<f32>(v1669)))), 0f))));
												let v1671 = ((v1664 + 4294967295u) & v1664);
												if (v1671 == 0u) {
													break;
												}
												else {
													v1663 = v1671;
													continue;
												}
											}
										}
										let v1672 = ((v1650 + 4294967295u) & v1650);
										if (v1672 == 0u) {
											break;
										}
										else {
											v1649 = v1672;
											continue;
										}
									}
								}
								v1000 = v1616;
								v1001 = v1645;
								v1002 = v1617;
								v1003 = v1618;
								v1004 = v1646;
								v1005 = v1647;
							}
							let v1673 = (v906 + 1u);
							if ((v1673 >> v565) != 0u) {
								v896 = v1000;
								v897 = v1001;
								v898 = v1002;
								v899 = v1003;
								v900 = v1004;
								v901 = v1005;
								break;
							}
							else {
								v889 = v1005;
								v890 = v1004;
								v891 = v1003;
								v892 = v1002;
								v893 = v1673;
								v894 = v1000;
								v895 = v1001;
								continue;
							}
						}
						local0[1u] = bitcast<u32>(v898);
						local0[2u] = bitcast<u32>(v899);
						local1[1u] = bitcast<u32>(v900);
						local1[2u] = bitcast<u32>(v901);
						v870 = v896;
						v871 = v897;
						v872 = v898;
						v873 = v899;
						v874 = v900;
						v875 = v901;
					}
					local0[0u] = bitcast<u32>(v870);
					local1[0u] = bitcast<u32>(v871);
					let v1674 = ((-v564) - (v555 * v870));
					let v1675 = ((-v563) - (v555 * v872));
					let v1676 = ((-v562) - (v555 * v873));
					let v1677 = (v561 + (v555 * v871));
					let v1678 = (v560 + (v555 * v874));
					let v1679 = (v559 + (v555 * v875));
					var v1680 = v1676;
					var v1681 = v1675;
					var v1682 = v1674;
					var v1683 = v1679;
					var v1684 = v1678;
					var v1685 = v1677;
					if v869 {
						var v1686 = 0u;
						var v1687 = v1676;
						var v1688 = v1675;
						var v1689 = v1674;
						var v1690 = v1679;
						var v1691 = v1678;
						var v1692 = v1677;
						var v1693 = f32();
						var v1694 = f32();
						var v1695 = f32();
						var v1696 = f32();
						var v1697 = f32();
						var v1698 = f32();
						loop {
							let v1699 = v1686;
							let v1700 = v1687;
							let v1701 = v1688;
							let v1702 = v1689;
							let v1703 = v1690;
							let v1704 = v1691;
							let v1705 = v1692;
							let v1706 = v1699 * 2u;
							let v1707 = stack[v1706 * 4u + 103u];
							let v1708 = bitcast<f32>(v1707);
							let v1709 = stack[v1706 * 4u + 104u];
							let v1710 = bitcast<f32>(v1709);
							let v1711 = stack[v1706 * 4u + 105u];
							let v1712 = bitcast<f32>(v1711);
							let v1713 = local0[v1699 + 3u];
							let v1714 = (v555 * bitcast<f32>(v1713));
							let v1715 = (v1702 + (v1708 * v1714));
							let v1716 = (v1701 + (v1710 * v1714));
							let v1717 = (v1700 + (v1712 * v1714));
							let v1718 = local1[v1699 + 3u];
							let v1719 = (v555 * bitcast<f32>(v1718));
							let v1720 = (v1705 - (v1708 * v1719));
							let v1721 = (v1704 - (v1710 * v1719));
							let v1722 = (v1703 - (v1712 * v1719));
							let v1723 = (v1699 + 1u);
							if (v1723 == v565) {
								v1693 = v1715;
								v1694 = v1716;
								v1695 = v1717;
								v1696 = v1720;
								v1697 = v1721;
								v1698 = v1722;
								break;
							}
							else {
								v1686 = v1723;
								v1687 = v1717;
								v1688 = v1716;
								v1689 = v1715;
								v1690 = v1722;
								v1691 = v1721;
								v1692 = v1720;
								continue;
							}
						}
						v1680 = v1695;
						v1681 = v1694;
						v1682 = v1693;
						v1683 = v1698;
						v1684 = v1697;
						v1685 = v1696;
					}
					let v1724 = (v58 * 2f);
					let v1725 = ((v1724 * v1685) + v1682);
					let v1726 = ((v1724 * v1684) + v1681);
					let v1727 = ((v1724 * v1683) + v1680);
					var v1728 = f32();
					var v1729 = true;
					if (!(v232 > 0f)) {
						let v1730 = (1f / v556);
						let v1731 = (((v231 - (sqrt((((v1725 * v1725) + (v1726 * v1726)) + (v1727 * v1727))) * 2f)) - ((v1730 * (bitcast<f32>(signature_[18u].y) * 2f)) / v47)) - (max((v231 - (v1730 * ((v47 * 12f) * sqrt((((v313 * v313) + (v314 * v314)) + (v315 * v315)))))), 0f) * 0.11f));
						v1728 = ((min(max((2f - (sqrt((((v1685 * v1685) + (v1684 * v1684)) + (v1683 * v1683))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1731, 0f));
						v1729 = false;
					}
					var v1732 = v1728;
					if v1729 {
						v1732 = (min((0.4f / (sqrt((((v1685 * v1685) + (v1684 * v1684)) + (v1683 * v1683))) + 1e-06f)), 1f) * (-v232));
					}
					let v1733 = (v1732 * 2f);
					let v1734 = (v557 * (v1682 + (v1685 * v1733)));
					let v1735 = (v557 * (v1681 + (v1684 * v1733)));
					let v1736 = (v557 * (v1680 + (v1683 * v1733)));
					var v1737 = v1736;
					var v1738 = v1735;
					var v1739 = v1734;
					if v869 {
						let v1740 = max(v1732, 0f);
						let v1741 = (abs(v58) + 1e-12f);
						let v1742 = max(v231, 0f);
						let v1743 = (v555 * 2f);
						let v1744 = (v1742 + 1e-12f);
						let v1745 = (v1742 * v557);
						let v1746 = signature_[13u].x;
						let v1747 = signature_[15u].x;
						let v1748 = (signature_[14u].z != 0u);
						let v1749 = signature_[21u].x;
						let v1750 = v1749 + v34 * 2u;
						let v1751 = v304 * 2u + v34;
						let v1752 = signature_[14u].x;
						let v1753 = (0.5f / v46);
						let v1754 = (signature_[13u].y == 0u);
						let v1755 = (0.32f / v1753);
						let v1756 = (v1753 * select(1f, 0.5f, v75));
						let v1757 = select(0.5f, 0.6666667f, v75);
						let v1758 = (signature_[13u].z == 0u);
						let v1759 = (v316 + bitcast<f32>(signature_[1u].y));
						let v1760 = bitcast<f32>(signature_[6u].z);
						let v1761 = bitcast<f32>(signature_[6u].w);
						let v1762 = bitcast<f32>(signature_[7u].x);
						let v1763 = bitcast<f32>(signature_[5u].w);
						let v1764 = bitcast<f32>(signature_[6u].x);
						let v1765 = bitcast<f32>(signature_[6u].y);
						let v1766 = (v54 - (bitcast<f32>(signature_[5u].x) - (v1759 * v1763)));
						let v1767 = (v55 - (bitcast<f32>(signature_[5u].y) - (v1759 * v1764)));
						let v1768 = (v56 - (bitcast<f32>(signature_[5u].z) - (v1759 * v1765)));
						let v1769 = (v1763 + ((v1761 * v1768) - (v1762 * v1767)));
						let v1770 = (v1764 + ((v1762 * v1766) - (v1760 * v1768)));
						let v1771 = (v1765 + ((v1760 * v1767) - (v1761 * v1766)));
						let v1772 = (v554 / v46);
						var v1773 = 0u;
						var v1774 = v1736;
						var v1775 = v1735;
						var v1776 = v1734;
						var v1777 = f32();
						var v1778 = f32();
						var v1779 = f32();
						loop {
							let v1780 = v1773;
							let v1781 = v1774;
							let v1782 = v1775;
							let v1783 = v1776;
							let v1784 = v1780 * 2u;
							let v1785 = stack[v1784 * 4u + 103u];
							let v1786 = bitcast<f32>(v1785);
							let v1787 = stack[v1784 * 4u + 104u];
							let v1788 = bitcast<f32>(v1787);
							let v1789 = stack[v1784 * 4u + 105u];
							let v1790 = bitcast<f32>(v1789);
							let v1791 = stack[v1784 * 4u + 106u];
							let v1792 = bitcast<f32>(v1791);
							let v1793 = stack[v1784 * 4u + 107u];
							let v1794 = bitcast<f32>(v1793);
							let v1795 = stack[v1784 * 4u + 108u];
							let v1796 = stack[v1784 * 4u + 109u];
							let v1797 = min(max(((1.25f - ((v1792 * 0.5f) / v46)) * 1.3333334f), 0f), 1f);
							let v1798 = ((v1740 * ((((v1725 * v1786) + (v1726 * v1788)) + (v1727 * v1790)) * (v557 * (v1797 * ((v1794 * 0.6666666f) * v1797))))) / v1741);
							let v1799 = (v1783 + (v1786 * v1798));
							let v1800 = (v1782 + (v1788 * v1798));
							let v1801 = (v1781 + (v1790 * v1798));
							let v1802 = ((((v1685 * v1786) + (v1684 * v1788)) + (v1683 * v1790)) * ((v1733 * v1794) * v1797));
							let v1803 = local0[v1780 + 3u];
							let v1804 = ((v557 * ((v555 * bitcast<f32>(v1803)) + v1802)) + v1798);
							let v1805 = (v1795 == 4294967295u);
							let v1806 = (!v1805);
							if v1806 {
								let v1807 = local1[v1780 + 3u];
								let v1808 = ((v1802 / v1744) + (v1743 * bitcast<f32>(v1807)));
								let v1809 = (v1745 * bitcast<f32>(materials_[v66 + 1u].x));
								let v1810 = (v1797 > 0.5f);
								let v1811 = v1746 + v1795 * 27u;
								let v1812 = colliders_[v1811 + 24u];
								let v1813 = bitcast<f32>(v1812.z);
								if (!(v1813 == 0f)) {
									let v1814 = colliders_[v1811 + 25u];
									if (!(bitcast<f32>(v1814.y) > 0f)) {
										let v1815 = (-v1808);
										let v1816 = (v1786 * v1815);
										let v1817 = (v1788 * v1815);
										let v1818 = (v1790 * v1815);
										let v1819 = colliders_[v1811 + 21u];
										let v1820 = colliders_[v1811 + 22u];
										let v1821 = (v54 - bitcast<f32>(v1819.w));
										let v1822 = (v55 - bitcast<f32>(v1820.x));
										let v1823 = (v56 - bitcast<f32>(v1820.y));
										let v1824 = (1f / v1813);
										let v1825 = (v1824 * ((v1818 * v1822) - (v1817 * v1823)));
										let v1826 = (v1824 * ((v1816 * v1823) - (v1818 * v1821)));
										let v1827 = (v1824 * ((v1817 * v1821) - (v1816 * v1822)));
										let v1828 = v1747 * 2u + v1795 * 31u;
										let v1829 = wide_from_float(min(max((v1816 * 16777216f), (-1e+15f)), 1e+15f));
										let v1830 = u32(atomicAdd(&impulse_sums_[v1828 * 2u + 16u], i32(v1829.x)));
										let v1831 = (u32((v1830 > (v1829.x ^ 4294967295u))) + vec2u(v1829.y >> 0u, 0u).x);
										if (v1831 != 0u) {
											atomicAdd(&impulse_sums_[v1828 * 2u + 17u], i32(v1831));
										}
										let v1832 = wide_from_float(min(max((v1817 * 16777216f), (-1e+15f)), 1e+15f));
										let v1833 = u32(atomicAdd(&impulse_sums_[v1828 * 2u + 18u], i32(v1832.x)));
										let v1834 = (u32((v1833 > (v1832.x ^ 4294967295u))) + vec2u(v1832.y >> 0u, 0u).x);
										if (v1834 != 0u) {
											atomicAdd(&impulse_sums_[v1828 * 2u + 19u], i32(v1834));
										}
										let v1835 = wide_from_float(min(max((v1818 * 16777216f), (-1e+15f)), 1e+15f));
										let v1836 = u32(atomicAdd(&impulse_sums_[v1828 * 2u + 20u], i32(v1835.x)));
										let v1837 = (u32((v1836 > (v1835.x ^ 4294967295u))) + vec2u(v1835.y >> 0u, 0u).x);
										if (v1837 != 0u) {
											atomicAdd(&impulse_sums_[v1828 * 2u + 21u], i32(v1837));
										}
										let v1838 = wide_from_float(min(max((v1825 * 16777216f), (-1e+15f)), 1e+15f));
										let v1839 = u32(atomicAdd(&impulse_sums_[v1828 * 2u + 22u], i32(v1838.x)));
										let v1840 = (u32((v1839 > (v1838.x ^ 4294967295u))) + vec2u(v1838.y >> 0u, 0u).x);
										if (v1840 != 0u) {
											atomicAdd(&impulse_sums_[v1828 * 2u + 23u], i32(v1840));
										}
										let v1841 = wide_from_float(min(max((v1826 * 16777216f), (-1e+15f)), 1e+15f));
										let v1842 = u32(atomicAdd(&impulse_sums_[v1828 * 2u + 24u], i32(v1841.x)));
										let v1843 = (u32((v1842 > (v1841.x ^ 4294967295u))) + vec2u(v1841.y >> 0u, 0u).x);
										if (v1843 != 0u) {
											atomicAdd(&impulse_sums_[v1828 * 2u + 25u], i32(v1843));
										}
										let v1844 = wide_from_float(min(max((v1827 * 16777216f), (-1e+15f)), 1e+15f));
										let v1845 = u32(atomicAdd(&impulse_sums_[v1828 * 2u + 26u], i32(v1844.x)));
										let v1846 = (u32((v1845 > (v1844.x ^ 4294967295u))) + vec2u(v1844.y >> 0u, 0u).x);
										if (v1846 != 0u) {
											atomicAdd(&impulse_sums_[v1828 * 2u + 27u], i32(v1846));
										}
										let v1847 = wide_from_float(min(max((v1808 * 16777216f), (-1e+15f)), 1e+15f));
										let v1848 = u32(atomicAdd(&impulse_sums_[v1828 * 2u + 28u], i32(v1847.x)));
										let v1849 = (u32((v1848 > (v1847.x ^ 4294967295u))) + vec2u(v1847.y >> 0u, 0u).x);
										if (v1849 != 0u) {
											atomicAdd(&impulse_sums_[v1828 * 2u + 29u], i32(v1849));
										}
										let v1850 = wide_from_float(min(max(((v1808 * v1809) * 16777216f), (-1e+15f)), 1e+15f));
										let v1851 = u32(atomicAdd(&impulse_sums_[v1828 * 2u + 30u], i32(v1850.x)));
										let v1852 = (u32((v1851 > (v1850.x ^ 4294967295u))) + vec2u(v1850.y >> 0u, 0u).x);
										if (v1852 != 0u) {
											atomicAdd(&impulse_sums_[v1828 * 2u + 31u], i32(v1852));
										}
										if v1810 {
											atomicMax(&impulse_sums_[v1828 * 2u + 54u], i32(bitcast<u32>((1f / max(v1809, 1e-20f)))));
										}
									}
								}
							}
							if (v1748 & (v1795 != 4294967295u)) {
								var v1853 = 0f;
								var v1854 = 0u;
								var v1855 = 0u;
								if v305 {
									let v1856 = nearby_[v1751];
									let v1857 = vec2u(v1856.x, v1856.y).x;
									v1853 = (f32((v1857 >> 16u)) * 1.5259022e-05f);
									v1854 = ((v1857 >> 4u) & 4095u);
									v1855 = v1750;
								}
								let v1858 = (v1786 * v1804);
								let v1859 = (v1788 * v1804);
								let v1860 = (v1790 * v1804);
								let v1861 = bitcast<f32>(materials_[v66 + 1u].x);
								if (!(v1853 == 0f)) {
									let v1862 = contacts_[v1855 + 1u];
									if (v1862.w == ((v1796 << 12u) | v1795)) {
										let v1863 = (v1795 & 4095u);
										let v1864 = (v1861 * (-v1853));
										let v1865 = (v1858 * v1864);
										let v1866 = (v1859 * v1864);
										let v1867 = (v1860 * v1864);
										let v1868 = v1746 + v1863 * 27u;
										let v1869 = colliders_[v1868 + 24u];
										let v1870 = bitcast<f32>(v1869.z);
										if (!(v1870 == 0f)) {
											if (!(((v1867 * v1867) + ((v1865 * v1865) + (v1866 * v1866))) == 0f)) {
												let v1871 = colliders_[v1868 + 21u];
												let v1872 = colliders_[v1868 + 22u];
												let v1873 = (v54 - bitcast<f32>(v1871.w));
												let v1874 = (v55 - bitcast<f32>(v1872.x));
												let v1875 = (v56 - bitcast<f32>(v1872.y));
												let v1876 = (1f / v1870);
												let v1877 = (v1876 * ((v1866 * v1875) - (v1867 * v1874)));
												let v1878 = (v1876 * ((v1867 * v1873) - (v1865 * v1875)));
												let v1879 = (v1876 * ((v1865 * v1874) - (v1866 * v1873)));
												let v1880 = v1747 * 2u + v1863 * 31u;
												let v1881 = wide_from_float(min(max((v1865 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1882 = u32(atomicAdd(&impulse_sums_[v1880 * 2u], i32(v1881.x)));
												let v1883 = (u32((v1882 > (v1881.x ^ 4294967295u))) + vec2u(v1881.y >> 0u, 0u).x);
												if (v1883 != 0u) {
													atomicAdd(&impulse_sums_[v1880 * 2u + 1u], i32(v1883));
												}
												let v1884 = wide_from_float(min(max((v1866 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1885 = u32(atomicAdd(&impulse_sums_[v1880 * 2u + 2u], i32(v1884.x)));
												let v1886 = (u32((v1885 > (v1884.x ^ 4294967295u))) + vec2u(v1884.y >> 0u, 0u).x);
												if (v1886 != 0u) {
													atomicAdd(&impulse_sums_[v1880 * 2u + 3u], i32(v1886));
												}
												let v1887 = wide_from_float(min(max((v1867 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1888 = u32(atomicAdd(&impulse_sums_[v1880 * 2u + 4u], i32(v1887.x)));
												let v1889 = (u32((v1888 > (v1887.x ^ 4294967295u))) + vec2u(v1887.y >> 0u, 0u).x);
												if (v1889 != 0u) {
													atomicAdd(&impulse_sums_[v1880 * 2u + 5u], i32(v1889));
												}
												let v1890 = wide_from_float(min(max((v1877 * 16777216f), (-1e+15f)), 1e+15f));
												let v1891 = u32(atomicAdd(&impulse_sums_[v1880 * 2u + 6u], i32(v1890.x)));
												let v1892 = (u32((v1891 > (v1890.x ^ 4294967295u))) + vec2u(v1890.y >> 0u, 0u).x);
												if (v1892 != 0u) {
													atomicAdd(&impulse_sums_[v1880 * 2u + 7u], i32(v1892));
												}
												let v1893 = wide_from_float(min(max((v1878 * 16777216f), (-1e+15f)), 1e+15f));
												let v1894 = u32(atomicAdd(&impulse_sums_[v1880 * 2u + 8u], i32(v1893.x)));
												let v1895 = (u32((v1894 > (v1893.x ^ 4294967295u))) + vec2u(v1893.y >> 0u, 0u).x);
												if (v1895 != 0u) {
													atomicAdd(&impulse_sums_[v1880 * 2u + 9u], i32(v1895));
												}
												let v1896 = wide_from_float(min(max((v1879 * 16777216f), (-1e+15f)), 1e+15f));
												let v1897 = u32(atomicAdd(&impulse_sums_[v1880 * 2u + 10u], i32(v1896.x)));
												let v1898 = (u32((v1897 > (v1896.x ^ 4294967295u))) + vec2u(v1896.y >> 0u, 0u).x);
												if (v1898 != 0u) {
													atomicAdd(&impulse_sums_[v1880 * 2u + 11u], i32(v1898));
												}
											}
										}
										let v1899 = (v1858 * v1853);
										let v1900 = (v1859 * v1853);
										let v1901 = (v1860 * v1853);
										let v1902 = ((v1901 * v1901) + ((v1899 * v1899) + (v1900 * v1900)));
										if (!(v1902 == 0f)) {
											let v1903 = (v1899 * v1861);
											let v1904 = (v1900 * v1861);
											let v1905 = (v1901 * v1861);
											let v1906 = v1746 + v1854 * 27u;
											let v1907 = colliders_[v1906 + 24u];
											let v1908 = bitcast<f32>(v1907.z);
											if (!(v1908 == 0f)) {
												if (!(((v1905 * v1905) + ((v1903 * v1903) + (v1904 * v1904))) == 0f)) {
													let v1909 = colliders_[v1906 + 21u];
													let v1910 = colliders_[v1906 + 22u];
													let v1911 = (v54 - bitcast<f32>(v1909.w));
													let v1912 = (v55 - bitcast<f32>(v1910.x));
													let v1913 = (v56 - bitcast<f32>(v1910.y));
													let v1914 = (1f / v1908);
													let v1915 = (v1914 * ((v1904 * v1913) - (v1905 * v1912)));
													let v1916 = (v1914 * ((v1905 * v1911) - (v1903 * v1913)));
													let v1917 = (v1914 * ((v1903 * v1912) - (v1904 * v1911)));
													let v1918 = v1747 * 2u + v1854 * 31u;
													let v1919 = wide_from_float(min(max((v1903 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1920 = u32(atomicAdd(&impulse_sums_[v1918 * 2u], i32(v1919.x)));
													let v1921 = (u32((v1920 > (v1919.x ^ 4294967295u))) + vec2u(v1919.y >> 0u, 0u).x);
													if (v1921 != 0u) {
														atomicAdd(&impulse_sums_[v1918 * 2u + 1u], i32(v1921));
													}
													let v1922 = wide_from_float(min(max((v1904 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1923 = u32(atomicAdd(&impulse_sums_[v1918 * 2u + 2u], i32(v1922.x)));
													let v1924 = (u32((v1923 > (v1922.x ^ 4294967295u))) + vec2u(v1922.y >> 0u, 0u).x);
													if (v1924 != 0u) {
														atomicAdd(&impulse_sums_[v1918 * 2u + 3u], i32(v1924));
													}
													let v1925 = wide_from_float(min(max((v1905 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1926 = u32(atomicAdd(&impulse_sums_[v1918 * 2u + 4u], i32(v1925.x)));
													let v1927 = (u32((v1926 > (v1925.x ^ 4294967295u))) + vec2u(v1925.y >> 0u, 0u).x);
													if (v1927 != 0u) {
														atomicAdd(&impulse_sums_[v1918 * 2u + 5u], i32(v1927));
													}
													let v1928 = wide_from_float(min(max((v1915 * 16777216f), (-1e+15f)), 1e+15f));
													let v1929 = u32(atomicAdd(&impulse_sums_[v1918 * 2u + 6u], i32(v1928.x)));
													let v1930 = (u32((v1929 > (v1928.x ^ 4294967295u))) + vec2u(v1928.y >> 0u, 0u).x);
													if (v1930 != 0u) {
														atomicAdd(&impulse_sums_[v1918 * 2u + 7u], i32(v1930));
													}
													let v1931 = wide_from_float(min(max((v1916 * 16777216f), (-1e+15f)), 1e+15f));
													let v1932 = u32(atomicAdd(&impulse_sums_[v1918 * 2u + 8u], i32(v1931.x)));
													let v1933 = (u32((v1932 > (v1931.x ^ 4294967295u))) + vec2u(v1931.y >> 0u, 0u).x);
													if (v1933 != 0u) {
														atomicAdd(&impulse_sums_[v1918 * 2u + 9u], i32(v1933));
													}
													let v1934 = wide_from_float(min(max((v1917 * 16777216f), (-1e+15f)), 1e+15f));
													let v1935 = u32(atomicAdd(&impulse_sums_[v1918 * 2u + 10u], i32(v1934.x)));
													let v1936 = (u32((v1935 > (v1934.x ^ 4294967295u))) + vec2u(v1934.y >> 0u, 0u).x);
													if (v1936 != 0u) {
														atomicAdd(&impulse_sums_[v1918 * 2u + 11u], i32(v1936));
													}
												}
											}
											let v1937 = inverseSqrt((v1902 + 1e-30f));
											let v1938 = colliders_[v1906 + 24u];
											if (v1938.w != 4294967295u) {
												let v1939 = (v1901 * v1937);
												let v1940 = (v1900 * v1937);
												let v1941 = (v1899 * v1937);
												let v1942 = v1752 * 2u + v1938.w * 77u;
												let v1943 = bodies_[v1942 + 4u];
												let v1944 = bodies_[v1942 + 5u];
												let v1945 = (v54 - bitcast<f32>(v1943.y));
												let v1946 = (v55 - bitcast<f32>(v1944.x));
												let v1947 = (v56 - bitcast<f32>(v1944.y));
												let v1948 = ((v1939 * v1946) - (v1940 * v1947));
												let v1949 = ((v1941 * v1947) - (v1939 * v1945));
												let v1950 = ((v1940 * v1945) - (v1941 * v1946));
												let v1951 = bodies_[v1942 + 66u];
												let v1952 = bodies_[v1942 + 67u];
												let v1953 = bodies_[v1942 + 68u];
												let v1954 = bodies_[v1942 + 69u];
												let v1955 = bodies_[v1942 + 70u];
												let v1956 = ((v1948 * (((bitcast<f32>(v1951.y) * v1948) + (v1949 * bitcast<f32>(v1953.x))) + (v1950 * bitcast<f32>(v1954.y)))) + (v1949 * (((bitcast<f32>(v1952.x) * v1948) + (v1949 * bitcast<f32>(v1953.y))) + (v1950 * bitcast<f32>(v1955.x)))));
												let v1957 = v1747 * 2u + v1854 * 31u;
												let v1958 = ((v1861 * (bitcast<f32>(v1951.x) + (v1956 + (v1950 * (((v1948 * bitcast<f32>(v1952.y)) + (v1949 * bitcast<f32>(v1954.x))) + (v1950 * bitcast<f32>(v1955.y))))))) * 16777216f);
												let v1959 = wide_from_float(min(max(v1958, (-1e+15f)), 1e+15f));
												let v1960 = u32(atomicAdd(&impulse_sums_[v1957 * 2u + 12u], i32(v1959.x)));
												let v1961 = (u32((v1960 > (v1959.x ^ 4294967295u))) + vec2u(v1959.y >> 0u, 0u).x);
												if (v1961 != 0u) {
													atomicAdd(&impulse_sums_[v1957 * 2u + 13u], i32(v1961));
												}
											}
										}
									}
								}
							}
							let v1962 = stack[102u];
							if (v1748 & (v1962 > 1u)) {
								let v1963 = (max(v1804, 0f) * bitcast<f32>(materials_[v66 + 1u].x));
								let v1964 = v1746 + v1795 * 27u;
								let v1965 = select(v1754, true, v1805);
								let v1966 = (!v1965);
								let v1967 = v1747 * 2u + v1795 * 31u;
								var v1968 = 0u;
								loop {
									let v1969 = v1968;
									let v1970 = v1969 * 2u;
									let v1971 = stack[v1970 * 4u + 103u];
									let v1972 = bitcast<f32>(v1971);
									let v1973 = stack[v1970 * 4u + 104u];
									let v1974 = bitcast<f32>(v1973);
									let v1975 = stack[v1970 * 4u + 105u];
									let v1976 = bitcast<f32>(v1975);
									let v1977 = stack[v1970 * 4u + 106u];
									let v1978 = bitcast<f32>(v1977);
									let v1979 = stack[v1970 * 4u + 107u];
									let v1980 = bitcast<f32>(v1979);
									let v1981 = stack[v1970 * 4u + 108u];
									if (v1981 != 4294967295u) {
										let v1982 = v1746 + v1981 * 27u;
										let v1983 = colliders_[v1982 + 24u];
										if (v1983.w != 4294967295u) {
											var v1984 = v1965;
											if v1966 {
												let v1985 = colliders_[v1964 + 24u];
												var v1986 = true;
												if (v1985.w != 4294967295u) {
													var v1987 = false;
													if (v1985.w != v1983.w) {
														let v1988 = colliders_[v1964 + 24u];
														let v1989 = colliders_[v1982 + 24u];
														v1987 = (!(bitcast<f32>(v1988.z) <= bitcast<f32>(v1989.z)));
													}
													v1986 = v1987;
												}
												v1984 = v1986;
											}
											if v1984 {
												let v1990 = (((v1786 * v1972) + (v1788 * v1974)) + (v1790 * v1976));
												let v1991 = colliders_[v1982 + 25u];
												let v1992 = bitcast<f32>(v1991.z);
												let v1993 = bitcast<f32>(v1991.w);
												let v1994 = colliders_[v1982 + 26u];
												let v1995 = bitcast<f32>(v1994.x);
												let v1996 = colliders_[v1982 + 21u];
												let v1997 = colliders_[v1982 + 22u];
												let v1998 = colliders_[v1982 + 19u];
												let v1999 = colliders_[v1982 + 20u];
												let v2000 = (bitcast<f32>(v1996.w) + (((v1992 * bitcast<f32>(v1998.z)) + (v1993 * bitcast<f32>(v1999.y))) + (v1995 * bitcast<f32>(v1996.x))));
												let v2001 = (bitcast<f32>(v1997.x) + (((v1992 * bitcast<f32>(v1998.w)) + (v1993 * bitcast<f32>(v1999.z))) + (v1995 * bitcast<f32>(v1996.y))));
												let v2002 = (bitcast<f32>(v1997.y) + (((v1992 * bitcast<f32>(v1999.x)) + (v1993 * bitcast<f32>(v1999.w))) + (v1995 * bitcast<f32>(v1996.z))));
												let v2003 = (v1755 + v1978);
												let v2004 = ((v54 - (v1972 * v2003)) - v2000);
												let v2005 = ((v55 - (v1974 * v2003)) - v2001);
												let v2006 = ((v56 - (v1976 * v2003)) - v2002);
												let v2007 = (min(max(((1.25f - ((v1978 * 0.5f) / v46)) * 1.3333334f), 0f), 1f) * (v1980 * (v1756 * ((((v1972 - (v1786 * v1990)) * v2004) + ((v1974 - (v1788 * v1990)) * v2005)) + ((v1976 - (v1790 * v1990)) * v2006)))));
												let v2008 = (min(max(((1.2f - ((v1753 * (v1792 - (v1978 * v1990))) + select((min(v1990, 0f) * 0.8f), 0f, v75))) * 2.4999998f), 0f), 1f) * v2007);
												if (!(v2008 == 0f)) {
													let v2009 = (v1797 * (v1794 * v2008));
													let v2010 = v1747 * 2u + v1981 * 31u;
													let v2011 = wide_from_float(min(max(((v1786 * v2009) * 16777216f), (-1e+15f)), 1e+15f));
													let v2012 = u32(atomicAdd(&impulse_sums_[v2010 * 2u + 44u], i32(v2011.x)));
													let v2013 = (u32((v2012 > (v2011.x ^ 4294967295u))) + vec2u(v2011.y >> 0u, 0u).x);
													if (v2013 != 0u) {
														atomicAdd(&impulse_sums_[v2010 * 2u + 45u], i32(v2013));
													}
													let v2014 = wide_from_float(min(max(((v1788 * v2009) * 16777216f), (-1e+15f)), 1e+15f));
													let v2015 = u32(atomicAdd(&impulse_sums_[v2010 * 2u + 46u], i32(v2014.x)));
													let v2016 = (u32((v2015 > (v2014.x ^ 4294967295u))) + vec2u(v2014.y >> 0u, 0u).x);
													if (v2016 != 0u) {
														atomicAdd(&impulse_sums_[v2010 * 2u + 47u], i32(v2016));
													}
													let v2017 = wide_from_float(min(max(((v1790 * v2009) * 16777216f), (-1e+15f)), 1e+15f));
													let v2018 = u32(atomicAdd(&impulse_sums_[v2010 * 2u + 48u], i32(v2017.x)));
													let v2019 = (u32((v2018 > (v2017.x ^ 4294967295u))) + vec2u(v2017.y >> 0u, 0u).x);
													if (v2019 != 0u) {
														atomicAdd(&impulse_sums_[v2010 * 2u + 49u], i32(v2019));
													}
													let v2020 = wide_from_float(min(max((v2009 * 16777216f), (-1e+15f)), 1e+15f));
													let v2021 = u32(atomicAdd(&impulse_sums_[v2010 * 2u + 50u], i32(v2020.x)));
													let v2022 = (u32((v2021 > (v2020.x ^ 4294967295u))) + vec2u(v2020.y >> 0u, 0u).x);
													if (v2022 != 0u) {
														atomicAdd(&impulse_sums_[v2010 * 2u + 51u], i32(v2022));
													}
													let v2023 = (v2000 + (v1757 * v2004));
													let v2024 = (v2001 + (v1757 * v2005));
													let v2025 = (v2002 + (v1757 * v2006));
													let v2026 = (v1963 * v2008);
													let v2027 = (v1786 * v2026);
													let v2028 = (v1788 * v2026);
													let v2029 = (v1790 * v2026);
													let v2030 = colliders_[v1982 + 21u];
													let v2031 = colliders_[v1982 + 22u];
													let v2032 = (v2023 - bitcast<f32>(v2030.w));
													let v2033 = (v2024 - bitcast<f32>(v2031.x));
													let v2034 = (v2025 - bitcast<f32>(v2031.y));
													let v2035 = colliders_[v1982 + 24u];
													let v2036 = (1f / bitcast<f32>(v2035.z));
													let v2037 = (v2036 * ((v2029 * v2033) - (v2028 * v2034)));
													let v2038 = (v2036 * ((v2027 * v2034) - (v2029 * v2032)));
													let v2039 = (v2036 * ((v2028 * v2032) - (v2027 * v2033)));
													let v2040 = wide_from_float(min(max((v2027 * 16777216f), (-1e+15f)), 1e+15f));
													let v2041 = u32(atomicAdd(&impulse_sums_[v2010 * 2u + 32u], i32(v2040.x)));
													let v2042 = (u32((v2041 > (v2040.x ^ 4294967295u))) + vec2u(v2040.y >> 0u, 0u).x);
													if (v2042 != 0u) {
														atomicAdd(&impulse_sums_[v2010 * 2u + 33u], i32(v2042));
													}
													let v2043 = wide_from_float(min(max((v2028 * 16777216f), (-1e+15f)), 1e+15f));
													let v2044 = u32(atomicAdd(&impulse_sums_[v2010 * 2u + 34u], i32(v2043.x)));
													let v2045 = (u32((v2044 > (v2043.x ^ 4294967295u))) + vec2u(v2043.y >> 0u, 0u).x);
													if (v2045 != 0u) {
														atomicAdd(&impulse_sums_[v2010 * 2u + 35u], i32(v2045));
													}
													let v2046 = wide_from_float(min(max((v2029 * 16777216f), (-1e+15f)), 1e+15f));
													let v2047 = u32(atomicAdd(&impulse_sums_[v2010 * 2u + 36u], i32(v2046.x)));
													let v2048 = (u32((v2047 > (v2046.x ^ 4294967295u))) + vec2u(v2046.y >> 0u, 0u).x);
													if (v2048 != 0u) {
														atomicAdd(&impulse_sums_[v2010 * 2u + 37u], i32(v2048));
													}
													let v2049 = wide_from_float(min(max((v2037 * 16777216f), (-1e+15f)), 1e+15f));
													let v2050 = u32(atomicAdd(&impulse_sums_[v2010 * 2u + 38u], i32(v2049.x)));
													let v2051 = (u32((v2050 > (v2049.x ^ 4294967295u))) + vec2u(v2049.y >> 0u, 0u).x);
													if (v2051 != 0u) {
														atomicAdd(&impulse_sums_[v2010 * 2u + 39u], i32(v2051));
													}
													let v2052 = wide_from_float(min(max((v2038 * 16777216f), (-1e+15f)), 1e+15f));
													let v2053 = u32(atomicAdd(&impulse_sums_[v2010 * 2u + 40u], i32(v2052.x)));
													let v2054 = (u32((v2053 > (v2052.x ^ 4294967295u))) + vec2u(v2052.y >> 0u, 0u).x);
													if (v2054 != 0u) {
														atomicAdd(&impulse_sums_[v2010 * 2u + 41u], i32(v2054));
													}
													let v2055 = wide_from_float(min(max((v2039 * 16777216f), (-1e+15f)), 1e+15f));
													let v2056 = u32(atomicAdd(&impulse_sums_[v2010 * 2u + 42u], i32(v2055.x)));
													let v2057 = (u32((v2056 > (v2055.x ^ 4294967295u))) + vec2u(v2055.y >> 0u, 0u).x);
													if (v2057 != 0u) {
														atomicAdd(&impulse_sums_[v2010 * 2u + 43u], i32(v2057));
													}
													let v2058 = u32(atomicLoad(&impulse_sums_[v2010 * 2u + 55u]));
													let v2059 = (1f - bitcast<f32>(v2058));
													let v2060 = (v2027 * v2059);
													let v2061 = (v2028 * v2059);
													let v2062 = (v2029 * v2059);
													if v1806 {
														let v2063 = colliders_[v1964 + 24u];
														let v2064 = bitcast<f32>(v2063.z);
														if (!(v2064 == 0f)) {
															if (!(((v2062 * v2062) + ((v2060 * v2060) + (v2061 * v2061))) == 0f)) {
																let v2065 = colliders_[v1964 + 21u];
																let v2066 = colliders_[v1964 + 22u];
																let v2067 = (v2023 - bitcast<f32>(v2065.w));
																let v2068 = (v2024 - bitcast<f32>(v2066.x));
																let v2069 = (v2025 - bitcast<f32>(v2066.y));
																let v2070 = (1f / v2064);
																let v2071 = (v2070 * ((v2061 * v2069) - (v2062 * v2068)));
																let v2072 = (v2070 * ((v2062 * v2067) - (v2060 * v2069)));
																let v2073 = (v2070 * ((v2060 * v2068) - (v2061 * v2067)));
																let v2074 = wide_from_float(min(max((v2060 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v2075 = u32(atomicAdd(&impulse_sums_[v1967 * 2u], i32(v2074.x)));
																let v2076 = (u32((v2075 > (v2074.x ^ 4294967295u))) + vec2u(v2074.y >> 0u, 0u).x);
																if (v2076 != 0u) {
																	atomicAdd(&impulse_sums_[v1967 * 2u + 1u], i32(v2076));
																}
																let v2077 = wide_from_float(min(max((v2061 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v2078 = u32(atomicAdd(&impulse_sums_[v1967 * 2u + 2u], i32(v2077.x)));
																let v2079 = (u32((v2078 > (v2077.x ^ 4294967295u))) + vec2u(v2077.y >> 0u, 0u).x);
																if (v2079 != 0u) {
																	atomicAdd(&impulse_sums_[v1967 * 2u + 3u], i32(v2079));
																}
																let v2080 = wide_from_float(min(max((v2062 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v2081 = u32(atomicAdd(&impulse_sums_[v1967 * 2u + 4u], i32(v2080.x)));
																let v2082 = (u32((v2081 > (v2080.x ^ 4294967295u))) + vec2u(v2080.y >> 0u, 0u).x);
																if (v2082 != 0u) {
																	atomicAdd(&impulse_sums_[v1967 * 2u + 5u], i32(v2082));
																}
																let v2083 = wide_from_float(min(max((v2071 * 16777216f), (-1e+15f)), 1e+15f));
																let v2084 = u32(atomicAdd(&impulse_sums_[v1967 * 2u + 6u], i32(v2083.x)));
																let v2085 = (u32((v2084 > (v2083.x ^ 4294967295u))) + vec2u(v2083.y >> 0u, 0u).x);
																if (v2085 != 0u) {
																	atomicAdd(&impulse_sums_[v1967 * 2u + 7u], i32(v2085));
																}
																let v2086 = wide_from_float(min(max((v2072 * 16777216f), (-1e+15f)), 1e+15f));
																let v2087 = u32(atomicAdd(&impulse_sums_[v1967 * 2u + 8u], i32(v2086.x)));
																let v2088 = (u32((v2087 > (v2086.x ^ 4294967295u))) + vec2u(v2086.y >> 0u, 0u).x);
																if (v2088 != 0u) {
																	atomicAdd(&impulse_sums_[v1967 * 2u + 9u], i32(v2088));
																}
																let v2089 = wide_from_float(min(max((v2073 * 16777216f), (-1e+15f)), 1e+15f));
																let v2090 = u32(atomicAdd(&impulse_sums_[v1967 * 2u + 10u], i32(v2089.x)));
																let v2091 = (u32((v2090 > (v2089.x ^ 4294967295u))) + vec2u(v2089.y >> 0u, 0u).x);
																if (v2091 != 0u) {
																	atomicAdd(&impulse_sums_[v1967 * 2u + 11u], i32(v2091));
																}
															}
														}
													}
												}
											}
										}
									}
									let v2092 = (v1969 + 1u);
									let v2093 = stack[102u];
									if (v2092 >= v2093) {
										break;
									}
									else {
										v1968 = v2092;
										continue;
									}
								}
							}
							var v2094 = v1771;
							var v2095 = v1770;
							var v2096 = v1769;
							if (!(v1758 | v1805)) {
								let v2097 = v1746 + (v1795 & 4095u) * 27u;
								let v2098 = colliders_[v2097 + 22u];
								let v2099 = colliders_[v2097 + 23u];
								let v2100 = bitcast<f32>(v2099.y);
								let v2101 = bitcast<f32>(v2099.z);
								let v2102 = bitcast<f32>(v2099.w);
								let v2103 = colliders_[v2097 + 21u];
								let v2104 = (v54 - bitcast<f32>(v2103.w));
								let v2105 = (v55 - bitcast<f32>(v2098.x));
								let v2106 = (v56 - bitcast<f32>(v2098.y));
								let v2107 = (bitcast<f32>(v2098.z) + ((v2101 * v2106) - (v2102 * v2105)));
								let v2108 = (bitcast<f32>(v2098.w) + ((v2102 * v2104) - (v2100 * v2106)));
								let v2109 = (bitcast<f32>(v2099.x) + ((v2100 * v2105) - (v2101 * v2104)));
								let v2110 = colliders_[v2097 + 2u];
								var v2111 = 0f;
								var v2112 = 0f;
								var v2113 = 0f;
								if (!(bitcast<f32>(v2110.z) == 0f)) {
									let v2114 = colliders_[v2097 + 19u];
									let v2115 = bitcast<f32>(v2114.z);
									let v2116 = bitcast<f32>(v2114.w);
									let v2117 = colliders_[v2097 + 20u];
									let v2118 = bitcast<f32>(v2117.x);
									let v2119 = (((v2104 * v2115) + (v2105 * v2116)) + (v2106 * v2118));
									let v2120 = bitcast<f32>(v2117.y);
									let v2121 = bitcast<f32>(v2117.z);
									let v2122 = bitcast<f32>(v2117.w);
									let v2123 = (((v2104 * v2120) + (v2105 * v2121)) + (v2106 * v2122));
									let v2124 = colliders_[v2097 + 21u];
									let v2125 = bitcast<f32>(v2124.x);
									let v2126 = bitcast<f32>(v2124.y);
									let v2127 = bitcast<f32>(v2124.z);
									let v2128 = (((v2104 * v2125) + (v2105 * v2126)) + (v2106 * v2127));
									let v2129 = colliders_[v2097 + 2u];
									let v2130 = bitcast<f32>(v2129.w);
									let v2131 = colliders_[v2097];
									let v2132 = ((((v1796 << 12u) | v1795) >> 12u) * 3u);
									let v2133 = v2131.z + v2132;
									let v2134 = pool_[v2133];
									let v2135 = bitcast<f32>(v2134.x);
									let v2136 = bitcast<f32>(v2134.y);
									let v2137 = bitcast<f32>(v2134.z);
									let v2138 = pool_[v2133 + 1u];
									let v2139 = bitcast<f32>(v2138.x);
									let v2140 = bitcast<f32>(v2138.y);
									let v2141 = bitcast<f32>(v2138.z);
									let v2142 = pool_[v2133 + 2u];
									let v2143 = bitcast<f32>(v2142.x);
									let v2144 = bitcast<f32>(v2142.y);
									let v2145 = bitcast<f32>(v2142.z);
									var v2146 = v2135;
									var v2147 = v2136;
									var v2148 = v2137;
									var v2149 = v2139;
									var v2150 = v2140;
									var v2151 = v2141;
									var v2152 = v2143;
									var v2153 = v2144;
									var v2154 = v2145;
									if (!(v2130 == 0f)) {
										let v2155 = colliders_[v2097 + 2u];
										let v2156 = v2155.x + v2132;
										let v2157 = pool_[v2156];
										let v2158 = pool_[v2156 + 1u];
										let v2159 = pool_[v2156 + 2u];
										v2146 = (v2135 - (v2130 * bitcast<f32>(v2157.x)));
										v2147 = (v2136 - (v2130 * bitcast<f32>(v2157.y)));
										v2148 = (v2137 - (v2130 * bitcast<f32>(v2157.z)));
										v2149 = (v2139 - (v2130 * bitcast<f32>(v2158.x)));
										v2150 = (v2140 - (v2130 * bitcast<f32>(v2158.y)));
										v2151 = (v2141 - (v2130 * bitcast<f32>(v2158.z)));
										v2152 = (v2143 - (v2130 * bitcast<f32>(v2159.x)));
										v2153 = (v2144 - (v2130 * bitcast<f32>(v2159.y)));
										v2154 = (v2145 - (v2130 * bitcast<f32>(v2159.z)));
									}
									let v2160 = colliders_[v2097 + 7u];
									let v2161 = colliders_[v2097 + 8u];
									let v2162 = colliders_[v2097 + 9u];
									let v2163 = (((v2119 * bitcast<f32>(v2160.y)) + (v2123 * bitcast<f32>(v2161.x))) + (v2128 * bitcast<f32>(v2161.w)));
									let v2164 = (((v2119 * bitcast<f32>(v2160.z)) + (v2123 * bitcast<f32>(v2161.y))) + (v2128 * bitcast<f32>(v2162.x)));
									let v2165 = (((v2119 * bitcast<f32>(v2160.w)) + (v2123 * bitcast<f32>(v2161.z))) + (v2128 * bitcast<f32>(v2162.y)));
									let v2166 = (v2149 - v2146);
									let v2167 = (v2150 - v2147);
									let v2168 = (v2151 - v2148);
									let v2169 = (v2152 - v2146);
									let v2170 = (v2153 - v2147);
									let v2171 = (v2154 - v2148);
									let v2172 = ((v2167 * v2171) - (v2168 * v2170));
									let v2173 = ((v2168 * v2169) - (v2166 * v2171));
									let v2174 = ((v2166 * v2170) - (v2167 * v2169));
									let v2175 = (v2146 - v2163);
									let v2176 = (v2147 - v2164);
									let v2177 = (v2148 - v2165);
									let v2178 = (v2149 - v2163);
									let v2179 = (v2150 - v2164);
									let v2180 = (v2151 - v2165);
									let v2181 = (v2152 - v2163);
									let v2182 = (v2153 - v2164);
									let v2183 = (v2154 - v2165);
									let v2184 = max(((v2174 * ((v2178 * v2182) - (v2181 * v2179))) + ((v2172 * ((v2179 * v2183) - (v2182 * v2180))) + (v2173 * ((v2181 * v2180) - (v2178 * v2183))))), 1e-30f);
									let v2185 = max(((v2174 * ((v2181 * v2176) - (v2175 * v2182))) + ((v2172 * ((v2182 * v2177) - (v2176 * v2183))) + (v2173 * ((v2175 * v2183) - (v2181 * v2177))))), 1e-30f);
									let v2186 = max(((v2174 * ((v2175 * v2179) - (v2178 * v2176))) + ((v2172 * ((v2176 * v2180) - (v2179 * v2177))) + (v2173 * ((v2178 * v2177) - (v2175 * v2180))))), 1e-30f);
									let v2187 = (1f / (v2186 + (v2184 + v2185)));
									let v2188 = (v2184 * v2187);
									let v2189 = (v2185 * v2187);
									let v2190 = (v2186 * v2187);
									let v2191 = colliders_[v2097 + 2u];
									let v2192 = v2191.x + v2132;
									let v2193 = pool_[v2192];
									let v2194 = pool_[v2192 + 1u];
									let v2195 = pool_[v2192 + 2u];
									let v2196 = ((bitcast<f32>(v2195.x) * v2190) + ((bitcast<f32>(v2193.x) * v2188) + (bitcast<f32>(v2194.x) * v2189)));
									let v2197 = ((bitcast<f32>(v2195.y) * v2190) + ((bitcast<f32>(v2193.y) * v2188) + (bitcast<f32>(v2194.y) * v2189)));
									let v2198 = ((bitcast<f32>(v2195.z) * v2190) + ((bitcast<f32>(v2193.z) * v2188) + (bitcast<f32>(v2194.z) * v2189)));
									let v2199 = colliders_[v2097 + 5u];
									let v2200 = colliders_[v2097 + 6u];
									let v2201 = (((bitcast<f32>(v2199.x) * v2196) + (bitcast<f32>(v2199.w) * v2197)) + (v2198 * bitcast<f32>(v2200.z)));
									let v2202 = (((bitcast<f32>(v2199.y) * v2196) + (bitcast<f32>(v2200.x) * v2197)) + (v2198 * bitcast<f32>(v2200.w)));
									let v2203 = (((bitcast<f32>(v2199.z) * v2196) + (bitcast<f32>(v2200.y) * v2197)) + (v2198 * bitcast<f32>(v2160.x)));
									v2111 = (((v2118 * v2201) + (v2122 * v2202)) + (v2127 * v2203));
									v2112 = (((v2116 * v2201) + (v2121 * v2202)) + (v2126 * v2203));
									v2113 = (((v2115 * v2201) + (v2120 * v2202)) + (v2125 * v2203));
								}
								v2094 = (v2109 + v2111);
								v2095 = (v2108 + v2112);
								v2096 = (v2107 + v2113);
							}
							let v2204 = (v62 - v2096);
							let v2205 = (v63 - v2095);
							let v2206 = (v64 - v2094);
							var v2207 = (-1f);
							if v1806 {
								let v2208 = v1746 + v1795 * 27u;
								let v2209 = colliders_[v2208 + 24u];
								v2207 = bitcast<f32>(v2209.x);
							}
							let v2210 = (((v1786 * v2204) + (v1788 * v2205)) + (v1790 * v2206));
							var v2211 = f32();
							var v2212 = f32();
							var v2213 = f32();
							var v2214 = true;
							if (!(v2207 < 0f)) {
								let v2215 = ((v2204 - (v1786 * v2210)) * 0.3f);
								let v2216 = ((v2205 - (v1788 * v2210)) * 0.3f);
								let v2217 = ((v2206 - (v1790 * v2210)) * 0.3f);
								let v2218 = (max(v1804, 0f) * v2207);
								let v2219 = ((v2217 * v2217) + ((v2215 * v2215) + (v2216 * v2216)));
								var v2220 = v2217;
								var v2221 = v2216;
								var v2222 = v2215;
								if (v2219 > (v2218 * v2218)) {
									let v2223 = (v2218 * inverseSqrt(v2219));
									v2220 = (v2217 * v2223);
									v2221 = (v2216 * v2223);
									v2222 = (v2215 * v2223);
								}
								v2211 = v2220;
								v2212 = v2221;
								v2213 = v2222;
								v2214 = false;
							}
							var v2224 = v2213;
							var v2225 = v2212;
							var v2226 = v2211;
							if v2214 {
								let v2227 = min(((v316 * ((v1794 * v1797) * (v1772 + (sqrt((((v2204 * v2204) + (v2205 * v2205)) + (v2206 * v2206))) * 0.003f)))) / v47), 0.3f);
								v2224 = (v2204 * v2227);
								v2225 = (v2205 * v2227);
								v2226 = (v2206 * v2227);
							}
							var v2228 = 0f;
							if v1806 {
								let v2229 = v1746 + v1795 * 27u;
								let v2230 = colliders_[v2229 + 24u];
								v2228 = select(v1797, 0f, (v2230.w == 4294967295u));
							}
							let v2231 = (v2210 * (v2228 * (-0.02f)));
							let v2232 = ((v1786 * v2231) - v2224);
							let v2233 = ((v1788 * v2231) - v2225);
							let v2234 = ((v1790 * v2231) - v2226);
							let v2235 = (v1799 + v2232);
							let v2236 = (v1800 + v2233);
							let v2237 = (v1801 + v2234);
							let v2238 = bitcast<f32>(materials_[v66 + 1u].x);
							let v2239 = (v2238 * ((v1786 * v1804) + v2232));
							let v2240 = (v2238 * ((v1788 * v1804) + v2233));
							let v2241 = (v2238 * ((v1790 * v1804) + v2234));
							if v1806 {
								let v2242 = v1746 + v1795 * 27u;
								let v2243 = colliders_[v2242 + 24u];
								let v2244 = bitcast<f32>(v2243.z);
								if (!(v2244 == 0f)) {
									if (!(((v2241 * v2241) + ((v2239 * v2239) + (v2240 * v2240))) == 0f)) {
										let v2245 = colliders_[v2242 + 21u];
										let v2246 = colliders_[v2242 + 22u];
										let v2247 = (v54 - bitcast<f32>(v2245.w));
										let v2248 = (v55 - bitcast<f32>(v2246.x));
										let v2249 = (v56 - bitcast<f32>(v2246.y));
										let v2250 = (1f / v2244);
										let v2251 = (v2250 * ((v2240 * v2249) - (v2241 * v2248)));
										let v2252 = (v2250 * ((v2241 * v2247) - (v2239 * v2249)));
										let v2253 = (v2250 * ((v2239 * v2248) - (v2240 * v2247)));
										let v2254 = v1747 * 2u + v1795 * 31u;
										let v2255 = wide_from_float(min(max((v2239 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2256 = u32(atomicAdd(&impulse_sums_[v2254 * 2u], i32(v2255.x)));
										let v2257 = (u32((v2256 > (v2255.x ^ 4294967295u))) + vec2u(v2255.y >> 0u, 0u).x);
										if (v2257 != 0u) {
											atomicAdd(&impulse_sums_[v2254 * 2u + 1u], i32(v2257));
										}
										let v2258 = wide_from_float(min(max((v2240 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2259 = u32(atomicAdd(&impulse_sums_[v2254 * 2u + 2u], i32(v2258.x)));
										let v2260 = (u32((v2259 > (v2258.x ^ 4294967295u))) + vec2u(v2258.y >> 0u, 0u).x);
										if (v2260 != 0u) {
											atomicAdd(&impulse_sums_[v2254 * 2u + 3u], i32(v2260));
										}
										let v2261 = wide_from_float(min(max((v2241 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2262 = u32(atomicAdd(&impulse_sums_[v2254 * 2u + 4u], i32(v2261.x)));
										let v2263 = (u32((v2262 > (v2261.x ^ 4294967295u))) + vec2u(v2261.y >> 0u, 0u).x);
										if (v2263 != 0u) {
											atomicAdd(&impulse_sums_[v2254 * 2u + 5u], i32(v2263));
										}
										let v2264 = wide_from_float(min(max((v2251 * 16777216f), (-1e+15f)), 1e+15f));
										let v2265 = u32(atomicAdd(&impulse_sums_[v2254 * 2u + 6u], i32(v2264.x)));
										let v2266 = (u32((v2265 > (v2264.x ^ 4294967295u))) + vec2u(v2264.y >> 0u, 0u).x);
										if (v2266 != 0u) {
											atomicAdd(&impulse_sums_[v2254 * 2u + 7u], i32(v2266));
										}
										let v2267 = wide_from_float(min(max((v2252 * 16777216f), (-1e+15f)), 1e+15f));
										let v2268 = u32(atomicAdd(&impulse_sums_[v2254 * 2u + 8u], i32(v2267.x)));
										let v2269 = (u32((v2268 > (v2267.x ^ 4294967295u))) + vec2u(v2267.y >> 0u, 0u).x);
										if (v2269 != 0u) {
											atomicAdd(&impulse_sums_[v2254 * 2u + 9u], i32(v2269));
										}
										let v2270 = wide_from_float(min(max((v2253 * 16777216f), (-1e+15f)), 1e+15f));
										let v2271 = u32(atomicAdd(&impulse_sums_[v2254 * 2u + 10u], i32(v2270.x)));
										let v2272 = (u32((v2271 > (v2270.x ^ 4294967295u))) + vec2u(v2270.y >> 0u, 0u).x);
										if (v2272 != 0u) {
											atomicAdd(&impulse_sums_[v2254 * 2u + 11u], i32(v2272));
										}
									}
								}
							}
							if (v2228 > 0f) {
								let v2273 = (v2228 * bitcast<f32>(materials_[v66 + 1u].x));
								let v2274 = v1746 + v1795 * 27u;
								let v2275 = colliders_[v2274 + 24u];
								if (v2275.w != 4294967295u) {
									let v2276 = v1752 * 2u + v2275.w * 77u;
									let v2277 = bodies_[v2276 + 4u];
									let v2278 = bodies_[v2276 + 5u];
									let v2279 = (v54 - bitcast<f32>(v2277.y));
									let v2280 = (v55 - bitcast<f32>(v2278.x));
									let v2281 = (v56 - bitcast<f32>(v2278.y));
									let v2282 = ((v1790 * v2280) - (v1788 * v2281));
									let v2283 = ((v1786 * v2281) - (v1790 * v2279));
									let v2284 = ((v1788 * v2279) - (v1786 * v2280));
									let v2285 = bodies_[v2276 + 66u];
									let v2286 = bodies_[v2276 + 67u];
									let v2287 = bodies_[v2276 + 68u];
									let v2288 = bodies_[v2276 + 69u];
									let v2289 = bodies_[v2276 + 70u];
									let v2290 = ((v2282 * (((bitcast<f32>(v2285.y) * v2282) + (v2283 * bitcast<f32>(v2287.x))) + (v2284 * bitcast<f32>(v2288.y)))) + (v2283 * (((bitcast<f32>(v2286.x) * v2282) + (v2283 * bitcast<f32>(v2287.y))) + (v2284 * bitcast<f32>(v2289.x)))));
									let v2291 = v1747 * 2u + v1795 * 31u;
									let v2292 = ((v2273 * (bitcast<f32>(v2285.x) + (v2290 + (v2284 * (((v2282 * bitcast<f32>(v2286.y)) + (v2283 * bitcast<f32>(v2288.x))) + (v2284 * bitcast<f32>(v2289.y))))))) * 16777216f);
									let v2293 = wide_from_float(min(max(v2292, (-1e+15f)), 1e+15f));
									let v2294 = u32(atomicAdd(&impulse_sums_[v2291 * 2u + 12u], i32(v2293.x)));
									let v2295 = (u32((v2294 > (v2293.x ^ 4294967295u))) + vec2u(v2293.y >> 0u, 0u).x);
									if (v2295 != 0u) {
										atomicAdd(&impulse_sums_[v2291 * 2u + 13u], i32(v2295));
									}
									let v2296 = wide_from_float(min(max((v2273 * 16777216f), (-1e+15f)), 1e+15f));
									let v2297 = u32(atomicAdd(&impulse_sums_[v2291 * 2u + 14u], i32(v2296.x)));
									let v2298 = (u32((v2297 > (v2296.x ^ 4294967295u))) + vec2u(v2296.y >> 0u, 0u).x);
									if (v2298 != 0u) {
										atomicAdd(&impulse_sums_[v2291 * 2u + 15u], i32(v2298));
									}
								}
							}
							let v2299 = (v1780 + 1u);
							let v2300 = stack[102u];
							if (v2299 >= v2300) {
								v1777 = v2235;
								v1778 = v2236;
								v1779 = v2237;
								break;
							}
							else {
								v1773 = v2299;
								v1774 = v2237;
								v1775 = v2236;
								v1776 = v2235;
								continue;
							}
						}
						v1737 = v1779;
						v1738 = v1778;
						v1739 = v1777;
					}
					let v2301 = (v62 + (v317 + v1739));
					let v2302 = (v63 + (v318 + v1738));
					let v2303 = (v64 + (v319 + v1737));
					var v2304 = v2303;
					var v2305 = v2302;
					var v2306 = v2301;
					if v425 {
						let v2307 = contacts_[v308 + 1u];
						let v2308 = bitcast<f32>(v2307.x);
						let v2309 = bitcast<f32>(v2307.y);
						let v2310 = bitcast<f32>(v2307.z);
						let v2311 = contacts_[v308];
						let v2312 = (((v2308 * bitcast<f32>(v2311.x)) + (v2309 * bitcast<f32>(v2311.y))) + (v2310 * bitcast<f32>(v2311.z)));
						var v2313 = v2301;
						var v2314 = v2302;
						var v2315 = v2303;
						if (v2312 < 0f) {
							let v2316 = (((v2308 * v2308) + (v2309 * v2309)) + (v2310 * v2310));
							var v2317 = v2303;
							var v2318 = v2302;
							var v2319 = v2301;
							if ((v2312 * v2312) > (v2316 * 0.85f)) {
								let v2320 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2321 = (min(max((((v47 * v2316) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
								let v2322 = contacts_[v308 + 1u];
								let v2323 = (v2322.w & 4095u);
								let v2324 = signature_[13u].x;
								let v2325 = v2324 + v2323 * 27u;
								let v2326 = colliders_[v2325 + 22u];
								let v2327 = colliders_[v2325 + 23u];
								let v2328 = bitcast<f32>(v2327.y);
								let v2329 = bitcast<f32>(v2327.z);
								let v2330 = bitcast<f32>(v2327.w);
								let v2331 = colliders_[v2325 + 21u];
								let v2332 = (v54 - bitcast<f32>(v2331.w));
								let v2333 = (v55 - bitcast<f32>(v2326.x));
								let v2334 = (v56 - bitcast<f32>(v2326.y));
								let v2335 = (bitcast<f32>(v2326.z) + ((v2329 * v2334) - (v2330 * v2333)));
								let v2336 = (bitcast<f32>(v2326.w) + ((v2330 * v2332) - (v2328 * v2334)));
								let v2337 = (bitcast<f32>(v2327.x) + ((v2328 * v2333) - (v2329 * v2332)));
								let v2338 = colliders_[v2325 + 2u];
								var v2339 = 0f;
								var v2340 = 0f;
								var v2341 = 0f;
								if (!(bitcast<f32>(v2338.z) == 0f)) {
									let v2342 = colliders_[v2325 + 19u];
									let v2343 = bitcast<f32>(v2342.z);
									let v2344 = bitcast<f32>(v2342.w);
									let v2345 = colliders_[v2325 + 20u];
									let v2346 = bitcast<f32>(v2345.x);
									let v2347 = (((v2332 * v2343) + (v2333 * v2344)) + (v2334 * v2346));
									let v2348 = bitcast<f32>(v2345.y);
									let v2349 = bitcast<f32>(v2345.z);
									let v2350 = bitcast<f32>(v2345.w);
									let v2351 = (((v2332 * v2348) + (v2333 * v2349)) + (v2334 * v2350));
									let v2352 = colliders_[v2325 + 21u];
									let v2353 = bitcast<f32>(v2352.x);
									let v2354 = bitcast<f32>(v2352.y);
									let v2355 = bitcast<f32>(v2352.z);
									let v2356 = (((v2332 * v2353) + (v2333 * v2354)) + (v2334 * v2355));
									let v2357 = colliders_[v2325 + 2u];
									let v2358 = bitcast<f32>(v2357.w);
									let v2359 = colliders_[v2325];
									let v2360 = ((v2322.w >> 12u) * 3u);
									let v2361 = v2359.z + v2360;
									let v2362 = pool_[v2361];
									let v2363 = bitcast<f32>(v2362.x);
									let v2364 = bitcast<f32>(v2362.y);
									let v2365 = bitcast<f32>(v2362.z);
									let v2366 = pool_[v2361 + 1u];
									let v2367 = bitcast<f32>(v2366.x);
									let v2368 = bitcast<f32>(v2366.y);
									let v2369 = bitcast<f32>(v2366.z);
									let v2370 = pool_[v2361 + 2u];
									let v2371 = bitcast<f32>(v2370.x);
									let v2372 = bitcast<f32>(v2370.y);
									let v2373 = bitcast<f32>(v2370.z);
									var v2374 = v2363;
									var v2375 = v2364;
									var v2376 = v2365;
									var v2377 = v2367;
									var v2378 = v2368;
									var v2379 = v2369;
									var v2380 = v2371;
									var v2381 = v2372;
									var v2382 = v2373;
									if (!(v2358 == 0f)) {
										let v2383 = colliders_[v2325 + 2u];
										let v2384 = v2383.x + v2360;
										let v2385 = pool_[v2384];
										let v2386 = pool_[v2384 + 1u];
										let v2387 = pool_[v2384 + 2u];
										v2374 = (v2363 - (v2358 * bitcast<f32>(v2385.x)));
										v2375 = (v2364 - (v2358 * bitcast<f32>(v2385.y)));
										v2376 = (v2365 - (v2358 * bitcast<f32>(v2385.z)));
										v2377 = (v2367 - (v2358 * bitcast<f32>(v2386.x)));
										v2378 = (v2368 - (v2358 * bitcast<f32>(v2386.y)));
										v2379 = (v2369 - (v2358 * bitcast<f32>(v2386.z)));
										v2380 = (v2371 - (v2358 * bitcast<f32>(v2387.x)));
										v2381 = (v2372 - (v2358 * bitcast<f32>(v2387.y)));
										v2382 = (v2373 - (v2358 * bitcast<f32>(v2387.z)));
									}
									let v2388 = colliders_[v2325 + 7u];
									let v2389 = colliders_[v2325 + 8u];
									let v2390 = colliders_[v2325 + 9u];
									let v2391 = (((v2347 * bitcast<f32>(v2388.y)) + (v2351 * bitcast<f32>(v2389.x))) + (v2356 * bitcast<f32>(v2389.w)));
									let v2392 = (((v2347 * bitcast<f32>(v2388.z)) + (v2351 * bitcast<f32>(v2389.y))) + (v2356 * bitcast<f32>(v2390.x)));
									let v2393 = (((v2347 * bitcast<f32>(v2388.w)) + (v2351 * bitcast<f32>(v2389.z))) + (v2356 * bitcast<f32>(v2390.y)));
									let v2394 = (v2377 - v2374);
									let v2395 = (v2378 - v2375);
									let v2396 = (v2379 - v2376);
									let v2397 = (v2380 - v2374);
									let v2398 = (v2381 - v2375);
									let v2399 = (v2382 - v2376);
									let v2400 = ((v2395 * v2399) - (v2396 * v2398));
									let v2401 = ((v2396 * v2397) - (v2394 * v2399));
									let v2402 = ((v2394 * v2398) - (v2395 * v2397));
									let v2403 = (v2374 - v2391);
									let v2404 = (v2375 - v2392);
									let v2405 = (v2376 - v2393);
									let v2406 = (v2377 - v2391);
									let v2407 = (v2378 - v2392);
									let v2408 = (v2379 - v2393);
									let v2409 = (v2380 - v2391);
									let v2410 = (v2381 - v2392);
									let v2411 = (v2382 - v2393);
									let v2412 = max(((v2402 * ((v2406 * v2410) - (v2409 * v2407))) + ((v2400 * ((v2407 * v2411) - (v2410 * v2408))) + (v2401 * ((v2409 * v2408) - (v2406 * v2411))))), 1e-30f);
									let v2413 = max(((v2402 * ((v2409 * v2404) - (v2403 * v2410))) + ((v2400 * ((v2410 * v2405) - (v2404 * v2411))) + (v2401 * ((v2403 * v2411) - (v2409 * v2405))))), 1e-30f);
									let v2414 = max(((v2402 * ((v2403 * v2407) - (v2406 * v2404))) + ((v2400 * ((v2404 * v2408) - (v2407 * v2405))) + (v2401 * ((v2406 * v2405) - (v2403 * v2408))))), 1e-30f);
									let v2415 = (1f / (v2414 + (v2412 + v2413)));
									let v2416 = (v2412 * v2415);
									let v2417 = (v2413 * v2415);
									let v2418 = (v2414 * v2415);
									let v2419 = colliders_[v2325 + 2u];
									let v2420 = v2419.x + v2360;
									let v2421 = pool_[v2420];
									let v2422 = pool_[v2420 + 1u];
									let v2423 = pool_[v2420 + 2u];
									let v2424 = ((bitcast<f32>(v2423.x) * v2418) + ((bitcast<f32>(v2421.x) * v2416) + (bitcast<f32>(v2422.x) * v2417)));
									let v2425 = ((bitcast<f32>(v2423.y) * v2418) + ((bitcast<f32>(v2421.y) * v2416) + (bitcast<f32>(v2422.y) * v2417)));
									let v2426 = ((bitcast<f32>(v2423.z) * v2418) + ((bitcast<f32>(v2421.z) * v2416) + (bitcast<f32>(v2422.z) * v2417)));
									let v2427 = colliders_[v2325 + 5u];
									let v2428 = colliders_[v2325 + 6u];
									let v2429 = (((bitcast<f32>(v2427.x) * v2424) + (bitcast<f32>(v2427.w) * v2425)) + (v2426 * bitcast<f32>(v2428.z)));
									let v2430 = (((bitcast<f32>(v2427.y) * v2424) + (bitcast<f32>(v2428.x) * v2425)) + (v2426 * bitcast<f32>(v2428.w)));
									let v2431 = (((bitcast<f32>(v2427.z) * v2424) + (bitcast<f32>(v2428.y) * v2425)) + (v2426 * bitcast<f32>(v2388.x)));
									v2339 = (((v2346 * v2429) + (v2350 * v2430)) + (v2355 * v2431));
									v2340 = (((v2344 * v2429) + (v2349 * v2430)) + (v2354 * v2431));
									v2341 = (((v2343 * v2429) + (v2348 * v2430)) + (v2353 * v2431));
								}
								let v2432 = (v2321 * ((v2335 + v2341) - v2301));
								let v2433 = (v2321 * ((v2336 + v2340) - v2302));
								let v2434 = (v2321 * ((v2337 + v2339) - v2303));
								let v2435 = (v2320 * v2432);
								let v2436 = (v2320 * v2433);
								let v2437 = (v2320 * v2434);
								let v2438 = colliders_[v2325 + 24u];
								let v2439 = bitcast<f32>(v2438.z);
								if (!(v2439 == 0f)) {
									if (!((((v2435 * v2435) + (v2436 * v2436)) + (v2437 * v2437)) == 0f)) {
										let v2440 = (1f / v2439);
										let v2441 = (v2440 * ((v2334 * v2436) - (v2333 * v2437)));
										let v2442 = (v2440 * ((v2332 * v2437) - (v2334 * v2435)));
										let v2443 = (v2440 * ((v2333 * v2435) - (v2332 * v2436)));
										let v2444 = signature_[15u].x;
										let v2445 = v2444 * 2u + v2323 * 31u;
										let v2446 = wide_from_float(min(max((v2435 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2447 = u32(atomicAdd(&impulse_sums_[v2445 * 2u], i32(v2446.x)));
										let v2448 = (u32((v2447 > (v2446.x ^ 4294967295u))) + vec2u(v2446.y >> 0u, 0u).x);
										if (v2448 != 0u) {
											atomicAdd(&impulse_sums_[v2445 * 2u + 1u], i32(v2448));
										}
										let v2449 = wide_from_float(min(max((v2436 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2450 = u32(atomicAdd(&impulse_sums_[v2445 * 2u + 2u], i32(v2449.x)));
										let v2451 = (u32((v2450 > (v2449.x ^ 4294967295u))) + vec2u(v2449.y >> 0u, 0u).x);
										if (v2451 != 0u) {
											atomicAdd(&impulse_sums_[v2445 * 2u + 3u], i32(v2451));
										}
										let v2452 = wide_from_float(min(max((v2437 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2453 = u32(atomicAdd(&impulse_sums_[v2445 * 2u + 4u], i32(v2452.x)));
										let v2454 = (u32((v2453 > (v2452.x ^ 4294967295u))) + vec2u(v2452.y >> 0u, 0u).x);
										if (v2454 != 0u) {
											atomicAdd(&impulse_sums_[v2445 * 2u + 5u], i32(v2454));
										}
										let v2455 = wide_from_float(min(max((v2441 * 16777216f), (-1e+15f)), 1e+15f));
										let v2456 = u32(atomicAdd(&impulse_sums_[v2445 * 2u + 6u], i32(v2455.x)));
										let v2457 = (u32((v2456 > (v2455.x ^ 4294967295u))) + vec2u(v2455.y >> 0u, 0u).x);
										if (v2457 != 0u) {
											atomicAdd(&impulse_sums_[v2445 * 2u + 7u], i32(v2457));
										}
										let v2458 = wide_from_float(min(max((v2442 * 16777216f), (-1e+15f)), 1e+15f));
										let v2459 = u32(atomicAdd(&impulse_sums_[v2445 * 2u + 8u], i32(v2458.x)));
										let v2460 = (u32((v2459 > (v2458.x ^ 4294967295u))) + vec2u(v2458.y >> 0u, 0u).x);
										if (v2460 != 0u) {
											atomicAdd(&impulse_sums_[v2445 * 2u + 9u], i32(v2460));
										}
										let v2461 = wide_from_float(min(max((v2443 * 16777216f), (-1e+15f)), 1e+15f));
										let v2462 = u32(atomicAdd(&impulse_sums_[v2445 * 2u + 10u], i32(v2461.x)));
										let v2463 = (u32((v2462 > (v2461.x ^ 4294967295u))) + vec2u(v2461.y >> 0u, 0u).x);
										if (v2463 != 0u) {
											atomicAdd(&impulse_sums_[v2445 * 2u + 11u], i32(v2463));
										}
									}
								}
								v2317 = (v2303 + v2434);
								v2318 = (v2302 + v2433);
								v2319 = (v2301 + v2432);
							}
							v2313 = v2319;
							v2314 = v2318;
							v2315 = v2317;
						}
						let v2464 = stack[102u];
						var v2465 = v2315;
						var v2466 = v2314;
						var v2467 = v2313;
						if (v2464 > 1u) {
							let v2468 = (v46 * 2.4f);
							let v2469 = stack[109u];
							let v2470 = ((v2469 & 2097152u) != 0u);
							var v2471 = 1u;
							var v2472 = false;
							var v2473 = bool();
							loop {
								let v2474 = v2471;
								let v2475 = v2472;
								let v2476 = v2474 * 2u;
								let v2477 = stack[v2476 * 4u + 103u];
								let v2478 = bitcast<f32>(v2477);
								let v2479 = stack[v2476 * 4u + 104u];
								let v2480 = bitcast<f32>(v2479);
								let v2481 = stack[v2476 * 4u + 105u];
								let v2482 = bitcast<f32>(v2481);
								let v2483 = stack[v2476 * 4u + 109u];
								let v2484 = ((v2483 & 2097152u) == 0u);
								let v2485 = stack[v2476 * 4u + 108u];
								let v2486 = ((v2483 & 1048576u) != 0u);
								var v2487 = 0u;
								var v2488 = v2475;
								var v2489 = bool();
								loop {
									let v2490 = v2487;
									let v2491 = v2488;
									let v2492 = v2490 * 2u;
									let v2493 = stack[v2492 * 4u + 103u];
									let v2494 = stack[v2492 * 4u + 104u];
									let v2495 = stack[v2492 * 4u + 105u];
									let v2496 = (((v2478 * bitcast<f32>(v2493)) + (v2480 * bitcast<f32>(v2494))) + (v2482 * bitcast<f32>(v2495)));
									var v2497 = true;
									if (v2496 <= (-0.999f)) {
										let v2498 = stack[v2476 * 4u + 106u];
										let v2499 = stack[v2492 * 4u + 106u];
										v2497 = (!((bitcast<f32>(v2498) + bitcast<f32>(v2499)) > v2468));
									}
									var v2500 = true;
									if v2484 {
										let v2501 = stack[v2492 * 4u + 109u];
										v2500 = select(v2470, true, ((v2501 & 2097152u) != 0u));
									}
									let v2502 = stack[v2492 * 4u + 108u];
									var v2503 = false;
									if (!((v2485 == v2502) & v2500)) {
										let v2504 = ((v2496 > 0.95f) & (v2485 != v2502));
										var v2505 = (!v2504);
										if (!select(v2486, true, v2504)) {
											let v2506 = stack[v2492 * 4u + 109u];
											v2505 = select(((abs(v2496) > 0.1f) & v2497), true, ((v2506 & 1048576u) != 0u));
										}
										v2503 = v2505;
									}
									let v2507 = (v2491 | v2503);
									let v2508 = (v2490 + 1u);
									if (v2508 == v2474) {
										v2489 = v2507;
										break;
									}
									else {
										v2487 = v2508;
										v2488 = v2507;
										continue;
									}
								}
								let v2509 = (v2474 + 1u);
								if (v2509 == v2464) {
									v2473 = v2489;
									break;
								}
								else {
									v2471 = v2509;
									v2472 = v2489;
									continue;
								}
							}
							var v2510 = v2315;
							var v2511 = v2314;
							var v2512 = v2313;
							if v2473 {
								let v2513 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2514 = (signature_[13u].z == 0u);
								var v2515 = f32();
								var v2516 = f32();
								var v2517 = f32();
								var v2518 = f32();
								var v2519 = f32();
								var v2520 = f32();
								var v2521 = v2514;
								if (!v2514) {
									let v2522 = stack[108u];
									var v2523 = f32();
									var v2524 = f32();
									var v2525 = f32();
									var v2526 = f32();
									var v2527 = f32();
									var v2528 = f32();
									var v2529 = true;
									if (v2522 != 4294967295u) {
										let v2530 = signature_[13u].x;
										let v2531 = v2530 + (v2522 & 4095u) * 27u;
										let v2532 = colliders_[v2531 + 22u];
										let v2533 = colliders_[v2531 + 23u];
										let v2534 = bitcast<f32>(v2533.y);
										let v2535 = bitcast<f32>(v2533.z);
										let v2536 = bitcast<f32>(v2533.w);
										let v2537 = colliders_[v2531 + 21u];
										let v2538 = (v54 - bitcast<f32>(v2537.w));
										let v2539 = (v55 - bitcast<f32>(v2532.x));
										let v2540 = (v56 - bitcast<f32>(v2532.y));
										let v2541 = (bitcast<f32>(v2532.z) + ((v2535 * v2540) - (v2536 * v2539)));
										let v2542 = (bitcast<f32>(v2532.w) + ((v2536 * v2538) - (v2534 * v2540)));
										let v2543 = (bitcast<f32>(v2533.x) + ((v2534 * v2539) - (v2535 * v2538)));
										let v2544 = colliders_[v2531 + 2u];
										var v2545 = 0f;
										var v2546 = 0f;
										var v2547 = 0f;
										if (!(bitcast<f32>(v2544.z) == 0f)) {
											let v2548 = colliders_[v2531 + 19u];
											let v2549 = bitcast<f32>(v2548.z);
											let v2550 = bitcast<f32>(v2548.w);
											let v2551 = colliders_[v2531 + 20u];
											let v2552 = bitcast<f32>(v2551.x);
											let v2553 = (((v2538 * v2549) + (v2539 * v2550)) + (v2540 * v2552));
											let v2554 = bitcast<f32>(v2551.y);
											let v2555 = bitcast<f32>(v2551.z);
											let v2556 = bitcast<f32>(v2551.w);
											let v2557 = (((v2538 * v2554) + (v2539 * v2555)) + (v2540 * v2556));
											let v2558 = colliders_[v2531 + 21u];
											let v2559 = bitcast<f32>(v2558.x);
											let v2560 = bitcast<f32>(v2558.y);
											let v2561 = bitcast<f32>(v2558.z);
											let v2562 = (((v2538 * v2559) + (v2539 * v2560)) + (v2540 * v2561));
											let v2563 = colliders_[v2531 + 2u];
											let v2564 = bitcast<f32>(v2563.w);
											let v2565 = colliders_[v2531];
											let v2566 = (((v2522 | (v2469 << 12u)) >> 12u) * 3u);
											let v2567 = v2565.z + v2566;
											let v2568 = pool_[v2567];
											let v2569 = bitcast<f32>(v2568.x);
											let v2570 = bitcast<f32>(v2568.y);
											let v2571 = bitcast<f32>(v2568.z);
											let v2572 = pool_[v2567 + 1u];
											let v2573 = bitcast<f32>(v2572.x);
											let v2574 = bitcast<f32>(v2572.y);
											let v2575 = bitcast<f32>(v2572.z);
											let v2576 = pool_[v2567 + 2u];
											let v2577 = bitcast<f32>(v2576.x);
											let v2578 = bitcast<f32>(v2576.y);
											let v2579 = bitcast<f32>(v2576.z);
											var v2580 = v2569;
											var v2581 = v2570;
											var v2582 = v2571;
											var v2583 = v2573;
											var v2584 = v2574;
											var v2585 = v2575;
											var v2586 = v2577;
											var v2587 = v2578;
											var v2588 = v2579;
											if (!(v2564 == 0f)) {
												let v2589 = colliders_[v2531 + 2u];
												let v2590 = v2589.x + v2566;
												let v2591 = pool_[v2590];
												let v2592 = pool_[v2590 + 1u];
												let v2593 = pool_[v2590 + 2u];
												v2580 = (v2569 - (v2564 * bitcast<f32>(v2591.x)));
												v2581 = (v2570 - (v2564 * bitcast<f32>(v2591.y)));
												v2582 = (v2571 - (v2564 * bitcast<f32>(v2591.z)));
												v2583 = (v2573 - (v2564 * bitcast<f32>(v2592.x)));
												v2584 = (v2574 - (v2564 * bitcast<f32>(v2592.y)));
												v2585 = (v2575 - (v2564 * bitcast<f32>(v2592.z)));
												v2586 = (v2577 - (v2564 * bitcast<f32>(v2593.x)));
												v2587 = (v2578 - (v2564 * bitcast<f32>(v2593.y)));
												v2588 = (v2579 - (v2564 * bitcast<f32>(v2593.z)));
											}
											let v2594 = colliders_[v2531 + 7u];
											let v2595 = colliders_[v2531 + 8u];
											let v2596 = colliders_[v2531 + 9u];
											let v2597 = (((v2553 * bitcast<f32>(v2594.y)) + (v2557 * bitcast<f32>(v2595.x))) + (v2562 * bitcast<f32>(v2595.w)));
											let v2598 = (((v2553 * bitcast<f32>(v2594.z)) + (v2557 * bitcast<f32>(v2595.y))) + (v2562 * bitcast<f32>(v2596.x)));
											let v2599 = (((v2553 * bitcast<f32>(v2594.w)) + (v2557 * bitcast<f32>(v2595.z))) + (v2562 * bitcast<f32>(v2596.y)));
											let v2600 = (v2583 - v2580);
											let v2601 = (v2584 - v2581);
											let v2602 = (v2585 - v2582);
											let v2603 = (v2586 - v2580);
											let v2604 = (v2587 - v2581);
											let v2605 = (v2588 - v2582);
											let v2606 = ((v2601 * v2605) - (v2602 * v2604));
											let v2607 = ((v2602 * v2603) - (v2600 * v2605));
											let v2608 = ((v2600 * v2604) - (v2601 * v2603));
											let v2609 = (v2580 - v2597);
											let v2610 = (v2581 - v2598);
											let v2611 = (v2582 - v2599);
											let v2612 = (v2583 - v2597);
											let v2613 = (v2584 - v2598);
											let v2614 = (v2585 - v2599);
											let v2615 = (v2586 - v2597);
											let v2616 = (v2587 - v2598);
											let v2617 = (v2588 - v2599);
											let v2618 = max(((v2608 * ((v2612 * v2616) - (v2615 * v2613))) + ((v2606 * ((v2613 * v2617) - (v2616 * v2614))) + (v2607 * ((v2615 * v2614) - (v2612 * v2617))))), 1e-30f);
											let v2619 = max(((v2608 * ((v2615 * v2610) - (v2609 * v2616))) + ((v2606 * ((v2616 * v2611) - (v2610 * v2617))) + (v2607 * ((v2609 * v2617) - (v2615 * v2611))))), 1e-30f);
											let v2620 = max(((v2608 * ((v2609 * v2613) - (v2612 * v2610))) + ((v2606 * ((v2610 * v2614) - (v2613 * v2611))) + (v2607 * ((v2612 * v2611) - (v2609 * v2614))))), 1e-30f);
											let v2621 = (1f / (v2620 + (v2618 + v2619)));
											let v2622 = (v2618 * v2621);
											let v2623 = (v2619 * v2621);
											let v2624 = (v2620 * v2621);
											let v2625 = colliders_[v2531 + 2u];
											let v2626 = v2625.x + v2566;
											let v2627 = pool_[v2626];
											let v2628 = pool_[v2626 + 1u];
											let v2629 = pool_[v2626 + 2u];
											let v2630 = ((bitcast<f32>(v2629.x) * v2624) + ((bitcast<f32>(v2627.x) * v2622) + (bitcast<f32>(v2628.x) * v2623)));
											let v2631 = ((bitcast<f32>(v2629.y) * v2624) + ((bitcast<f32>(v2627.y) * v2622) + (bitcast<f32>(v2628.y) * v2623)));
											let v2632 = ((bitcast<f32>(v2629.z) * v2624) + ((bitcast<f32>(v2627.z) * v2622) + (bitcast<f32>(v2628.z) * v2623)));
											let v2633 = colliders_[v2531 + 5u];
											let v2634 = colliders_[v2531 + 6u];
											let v2635 = (((bitcast<f32>(v2633.x) * v2630) + (bitcast<f32>(v2633.w) * v2631)) + (v2632 * bitcast<f32>(v2634.z)));
											let v2636 = (((bitcast<f32>(v2633.y) * v2630) + (bitcast<f32>(v2634.x) * v2631)) + (v2632 * bitcast<f32>(v2634.w)));
											let v2637 = (((bitcast<f32>(v2633.z) * v2630) + (bitcast<f32>(v2634.y) * v2631)) + (v2632 * bitcast<f32>(v2594.x)));
											v2545 = (((v2552 * v2635) + (v2556 * v2636)) + (v2561 * v2637));
											v2546 = (((v2550 * v2635) + (v2555 * v2636)) + (v2560 * v2637));
											v2547 = (((v2549 * v2635) + (v2554 * v2636)) + (v2559 * v2637));
										}
										let v2638 = bitcast<f32>(signature_[6u].z);
										let v2639 = bitcast<f32>(signature_[6u].w);
										let v2640 = bitcast<f32>(signature_[7u].x);
										let v2641 = bitcast<f32>(signature_[5u].w);
										let v2642 = bitcast<f32>(signature_[6u].x);
										let v2643 = bitcast<f32>(signature_[6u].y);
										let v2644 = (v316 + bitcast<f32>(signature_[1u].y));
										let v2645 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2644 * v2641)));
										let v2646 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2644 * v2642)));
										let v2647 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2644 * v2643)));
										v2523 = (v2543 + v2545);
										v2524 = (v2542 + v2546);
										v2525 = (v2541 + v2547);
										v2526 = (v2641 + ((v2639 * v2647) - (v2640 * v2646)));
										v2527 = (v2642 + ((v2640 * v2645) - (v2638 * v2647)));
										v2528 = (v2643 + ((v2638 * v2646) - (v2639 * v2645)));
										v2529 = false;
									}
									v2515 = v2523;
									v2516 = v2524;
									v2517 = v2525;
									v2518 = v2526;
									v2519 = v2527;
									v2520 = v2528;
									v2521 = v2529;
								}
								var v2648 = v2520;
								var v2649 = v2519;
								var v2650 = v2518;
								var v2651 = v2517;
								var v2652 = v2516;
								var v2653 = v2515;
								if v2521 {
									let v2654 = (v316 + bitcast<f32>(signature_[1u].y));
									let v2655 = bitcast<f32>(signature_[6u].z);
									let v2656 = bitcast<f32>(signature_[6u].w);
									let v2657 = bitcast<f32>(signature_[7u].x);
									let v2658 = bitcast<f32>(signature_[5u].w);
									let v2659 = bitcast<f32>(signature_[6u].x);
									let v2660 = bitcast<f32>(signature_[6u].y);
									let v2661 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2654 * v2658)));
									let v2662 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2654 * v2659)));
									let v2663 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2654 * v2660)));
									let v2664 = (v2658 + ((v2656 * v2663) - (v2657 * v2662)));
									let v2665 = (v2659 + ((v2657 * v2661) - (v2655 * v2663)));
									let v2666 = (v2660 + ((v2655 * v2662) - (v2656 * v2661)));
									v2648 = v2666;
									v2649 = v2665;
									v2650 = v2664;
									v2651 = v2664;
									v2652 = v2665;
									v2653 = v2666;
								}
								let v2667 = (v2313 - v2651);
								let v2668 = (v2314 - v2652);
								let v2669 = (v2315 - v2653);
								let v2670 = signature_[13u].x;
								let v2671 = stack[103u];
								let v2672 = bitcast<f32>(v2671);
								let v2673 = stack[104u];
								let v2674 = bitcast<f32>(v2673);
								let v2675 = stack[105u];
								let v2676 = bitcast<f32>(v2675);
								let v2677 = stack[108u];
								let v2678 = (v2677 == 4294967295u);
								let v2679 = v2670 + v2677 * 27u;
								var v2680 = 0u;
								var v2681 = sqrt((((v2667 * v2667) + (v2668 * v2668)) + (v2669 * v2669)));
								var v2682 = f32();
								loop {
									let v2683 = v2680;
									let v2684 = v2681;
									let v2685 = v2683 * 2u;
									let v2686 = stack[v2685 * 4u + 103u];
									let v2687 = bitcast<f32>(v2686);
									let v2688 = stack[v2685 * 4u + 104u];
									let v2689 = bitcast<f32>(v2688);
									let v2690 = stack[v2685 * 4u + 105u];
									let v2691 = bitcast<f32>(v2690);
									let v2692 = stack[v2685 * 4u + 108u];
									let v2693 = (v2692 == 4294967295u);
									let v2694 = (!v2693);
									var v2695 = v2648;
									var v2696 = v2649;
									var v2697 = v2650;
									if (!select(v2693, true, v2514)) {
										let v2698 = v2670 + (v2692 & 4095u) * 27u;
										let v2699 = colliders_[v2698 + 22u];
										let v2700 = colliders_[v2698 + 23u];
										let v2701 = bitcast<f32>(v2700.y);
										let v2702 = bitcast<f32>(v2700.z);
										let v2703 = bitcast<f32>(v2700.w);
										let v2704 = colliders_[v2698 + 21u];
										let v2705 = (v54 - bitcast<f32>(v2704.w));
										let v2706 = (v55 - bitcast<f32>(v2699.x));
										let v2707 = (v56 - bitcast<f32>(v2699.y));
										let v2708 = (bitcast<f32>(v2699.z) + ((v2702 * v2707) - (v2703 * v2706)));
										let v2709 = (bitcast<f32>(v2699.w) + ((v2703 * v2705) - (v2701 * v2707)));
										let v2710 = (bitcast<f32>(v2700.x) + ((v2701 * v2706) - (v2702 * v2705)));
										let v2711 = colliders_[v2698 + 2u];
										var v2712 = 0f;
										var v2713 = 0f;
										var v2714 = 0f;
										if (!(bitcast<f32>(v2711.z) == 0f)) {
											let v2715 = stack[v2685 * 4u + 109u];
											let v2716 = colliders_[v2698 + 19u];
											let v2717 = bitcast<f32>(v2716.z);
											let v2718 = bitcast<f32>(v2716.w);
											let v2719 = colliders_[v2698 + 20u];
											let v2720 = bitcast<f32>(v2719.x);
											let v2721 = (((v2705 * v2717) + (v2706 * v2718)) + (v2707 * v2720));
											let v2722 = bitcast<f32>(v2719.y);
											let v2723 = bitcast<f32>(v2719.z);
											let v2724 = bitcast<f32>(v2719.w);
											let v2725 = (((v2705 * v2722) + (v2706 * v2723)) + (v2707 * v2724));
											let v2726 = colliders_[v2698 + 21u];
											let v2727 = bitcast<f32>(v2726.x);
											let v2728 = bitcast<f32>(v2726.y);
											let v2729 = bitcast<f32>(v2726.z);
											let v2730 = (((v2705 * v2727) + (v2706 * v2728)) + (v2707 * v2729));
											let v2731 = colliders_[v2698 + 2u];
											let v2732 = bitcast<f32>(v2731.w);
											let v2733 = colliders_[v2698];
											let v2734 = ((((v2715 << 12u) | v2692) >> 12u) * 3u);
											let v2735 = v2733.z + v2734;
											let v2736 = pool_[v2735];
											let v2737 = bitcast<f32>(v2736.x);
											let v2738 = bitcast<f32>(v2736.y);
											let v2739 = bitcast<f32>(v2736.z);
											let v2740 = pool_[v2735 + 1u];
											let v2741 = bitcast<f32>(v2740.x);
											let v2742 = bitcast<f32>(v2740.y);
											let v2743 = bitcast<f32>(v2740.z);
											let v2744 = pool_[v2735 + 2u];
											let v2745 = bitcast<f32>(v2744.x);
											let v2746 = bitcast<f32>(v2744.y);
											let v2747 = bitcast<f32>(v2744.z);
											var v2748 = v2737;
											var v2749 = v2738;
											var v2750 = v2739;
											var v2751 = v2741;
											var v2752 = v2742;
											var v2753 = v2743;
											var v2754 = v2745;
											var v2755 = v2746;
											var v2756 = v2747;
											if (!(v2732 == 0f)) {
												let v2757 = colliders_[v2698 + 2u];
												let v2758 = v2757.x + v2734;
												let v2759 = pool_[v2758];
												let v2760 = pool_[v2758 + 1u];
												let v2761 = pool_[v2758 + 2u];
												v2748 = (v2737 - (v2732 * bitcast<f32>(v2759.x)));
												v2749 = (v2738 - (v2732 * bitcast<f32>(v2759.y)));
												v2750 = (v2739 - (v2732 * bitcast<f32>(v2759.z)));
												v2751 = (v2741 - (v2732 * bitcast<f32>(v2760.x)));
												v2752 = (v2742 - (v2732 * bitcast<f32>(v2760.y)));
												v2753 = (v2743 - (v2732 * bitcast<f32>(v2760.z)));
												v2754 = (v2745 - (v2732 * bitcast<f32>(v2761.x)));
												v2755 = (v2746 - (v2732 * bitcast<f32>(v2761.y)));
												v2756 = (v2747 - (v2732 * bitcast<f32>(v2761.z)));
											}
											let v2762 = colliders_[v2698 + 7u];
											let v2763 = colliders_[v2698 + 8u];
											let v2764 = colliders_[v2698 + 9u];
											let v2765 = (((v2721 * bitcast<f32>(v2762.y)) + (v2725 * bitcast<f32>(v2763.x))) + (v2730 * bitcast<f32>(v2763.w)));
											let v2766 = (((v2721 * bitcast<f32>(v2762.z)) + (v2725 * bitcast<f32>(v2763.y))) + (v2730 * bitcast<f32>(v2764.x)));
											let v2767 = (((v2721 * bitcast<f32>(v2762.w)) + (v2725 * bitcast<f32>(v2763.z))) + (v2730 * bitcast<f32>(v2764.y)));
											let v2768 = (v2751 - v2748);
											let v2769 = (v2752 - v2749);
											let v2770 = (v2753 - v2750);
											let v2771 = (v2754 - v2748);
											let v2772 = (v2755 - v2749);
											let v2773 = (v2756 - v2750);
											let v2774 = ((v2769 * v2773) - (v2770 * v2772));
											let v2775 = ((v2770 * v2771) - (v2768 * v2773));
											let v2776 = ((v2768 * v2772) - (v2769 * v2771));
											let v2777 = (v2748 - v2765);
											let v2778 = (v2749 - v2766);
											let v2779 = (v2750 - v2767);
											let v2780 = (v2751 - v2765);
											let v2781 = (v2752 - v2766);
											let v2782 = (v2753 - v2767);
											let v2783 = (v2754 - v2765);
											let v2784 = (v2755 - v2766);
											let v2785 = (v2756 - v2767);
											let v2786 = max(((v2776 * ((v2780 * v2784) - (v2783 * v2781))) + ((v2774 * ((v2781 * v2785) - (v2784 * v2782))) + (v2775 * ((v2783 * v2782) - (v2780 * v2785))))), 1e-30f);
											let v2787 = max(((v2776 * ((v2783 * v2778) - (v2777 * v2784))) + ((v2774 * ((v2784 * v2779) - (v2778 * v2785))) + (v2775 * ((v2777 * v2785) - (v2783 * v2779))))), 1e-30f);
											let v2788 = max(((v2776 * ((v2777 * v2781) - (v2780 * v2778))) + ((v2774 * ((v2778 * v2782) - (v2781 * v2779))) + (v2775 * ((v2780 * v2779) - (v2777 * v2782))))), 1e-30f);
											let v2789 = (1f / (v2788 + (v2786 + v2787)));
											let v2790 = (v2786 * v2789);
											let v2791 = (v2787 * v2789);
											let v2792 = (v2788 * v2789);
											let v2793 = colliders_[v2698 + 2u];
											let v2794 = v2793.x + v2734;
											let v2795 = pool_[v2794];
											let v2796 = pool_[v2794 + 1u];
											let v2797 = pool_[v2794 + 2u];
											let v2798 = ((bitcast<f32>(v2797.x) * v2792) + ((bitcast<f32>(v2795.x) * v2790) + (bitcast<f32>(v2796.x) * v2791)));
											let v2799 = ((bitcast<f32>(v2797.y) * v2792) + ((bitcast<f32>(v2795.y) * v2790) + (bitcast<f32>(v2796.y) * v2791)));
											let v2800 = ((bitcast<f32>(v2797.z) * v2792) + ((bitcast<f32>(v2795.z) * v2790) + (bitcast<f32>(v2796.z) * v2791)));
											let v2801 = colliders_[v2698 + 5u];
											let v2802 = colliders_[v2698 + 6u];
											let v2803 = (((bitcast<f32>(v2801.x) * v2798) + (bitcast<f32>(v2801.w) * v2799)) + (v2800 * bitcast<f32>(v2802.z)));
											let v2804 = (((bitcast<f32>(v2801.y) * v2798) + (bitcast<f32>(v2802.x) * v2799)) + (v2800 * bitcast<f32>(v2802.w)));
											let v2805 = (((bitcast<f32>(v2801.z) * v2798) + (bitcast<f32>(v2802.y) * v2799)) + (v2800 * bitcast<f32>(v2762.x)));
											v2712 = (((v2720 * v2803) + (v2724 * v2804)) + (v2729 * v2805));
											v2713 = (((v2718 * v2803) + (v2723 * v2804)) + (v2728 * v2805));
											v2714 = (((v2717 * v2803) + (v2722 * v2804)) + (v2727 * v2805));
										}
										v2695 = (v2710 + v2712);
										v2696 = (v2709 + v2713);
										v2697 = (v2708 + v2714);
									}
									let v2806 = (v2697 - v2651);
									let v2807 = (v2696 - v2652);
									let v2808 = (v2695 - v2653);
									let v2809 = ((((v2687 - v2672) * v2806) + ((v2689 - v2674) * v2807)) + ((v2691 - v2676) * v2808));
									var v2810 = 4e+01f;
									if v2694 {
										let v2811 = v2670 + v2692 * 27u;
										let v2812 = colliders_[v2811 + 24u];
										var v2813 = 4e+01f;
										if (!select(v2678, true, (v2812.w == 4294967295u))) {
											let v2814 = colliders_[v2679 + 24u];
											v2813 = select(3f, 4e+01f, (v2814.w == 4294967295u));
										}
										v2810 = v2813;
									}
									let v2815 = max(max(((v2809 * 0.5f) * 2e+02f), (sqrt((((v2806 * v2806) + (v2807 * v2807)) + (v2808 * v2808))) * v2810)), v2684);
									let v2816 = (v2683 + 1u);
									if (v2816 == v2464) {
										v2682 = v2815;
										break;
									}
									else {
										v2680 = v2816;
										v2681 = v2815;
										continue;
									}
								}
								let v2817 = ((v50 * 0.6f) * sqrt((abs(v58) / v2513)));
								var v2818 = v2315;
								var v2819 = v2314;
								var v2820 = v2313;
								if (!(v2682 >= v2817)) {
									let v2821 = (((1f - (v2682 / v2817)) * 0.5f) / f32(v2464));
									let v2822 = (v2513 * v2821);
									let v2823 = wide_from_float(min(max((v2822 * 16777216f), (-1e+15f)), 1e+15f));
									let v2824 = (v2823.x ^ 4294967295u);
									let v2825 = vec2u(v2823.y >> 0u, 0u).x;
									let v2826 = signature_[15u].x;
									let v2827 = signature_[14u].x;
									var v2828 = 0u;
									var v2829 = v2315;
									var v2830 = v2314;
									var v2831 = v2313;
									var v2832 = f32();
									var v2833 = f32();
									var v2834 = f32();
									loop {
										let v2835 = v2828;
										let v2836 = v2829;
										let v2837 = v2830;
										let v2838 = v2831;
										let v2839 = v2835 * 2u;
										let v2840 = stack[v2839 * 4u + 108u];
										let v2841 = (v2840 == 4294967295u);
										let v2842 = (!v2841);
										var v2843 = v2648;
										var v2844 = v2649;
										var v2845 = v2650;
										if (!select(v2841, true, v2514)) {
											let v2846 = v2670 + (v2840 & 4095u) * 27u;
											let v2847 = colliders_[v2846 + 22u];
											let v2848 = colliders_[v2846 + 23u];
											let v2849 = bitcast<f32>(v2848.y);
											let v2850 = bitcast<f32>(v2848.z);
											let v2851 = bitcast<f32>(v2848.w);
											let v2852 = colliders_[v2846 + 21u];
											let v2853 = (v54 - bitcast<f32>(v2852.w));
											let v2854 = (v55 - bitcast<f32>(v2847.x));
											let v2855 = (v56 - bitcast<f32>(v2847.y));
											let v2856 = (bitcast<f32>(v2847.z) + ((v2850 * v2855) - (v2851 * v2854)));
											let v2857 = (bitcast<f32>(v2847.w) + ((v2851 * v2853) - (v2849 * v2855)));
											let v2858 = (bitcast<f32>(v2848.x) + ((v2849 * v2854) - (v2850 * v2853)));
											let v2859 = colliders_[v2846 + 2u];
											var v2860 = 0f;
											var v2861 = 0f;
											var v2862 = 0f;
											if (!(bitcast<f32>(v2859.z) == 0f)) {
												let v2863 = stack[v2839 * 4u + 109u];
												let v2864 = colliders_[v2846 + 19u];
												let v2865 = bitcast<f32>(v2864.z);
												let v2866 = bitcast<f32>(v2864.w);
												let v2867 = colliders_[v2846 + 20u];
												let v2868 = bitcast<f32>(v2867.x);
												let v2869 = (((v2853 * v2865) + (v2854 * v2866)) + (v2855 * v2868));
												let v2870 = bitcast<f32>(v2867.y);
												let v2871 = bitcast<f32>(v2867.z);
												let v2872 = bitcast<f32>(v2867.w);
												let v2873 = (((v2853 * v2870) + (v2854 * v2871)) + (v2855 * v2872));
												let v2874 = colliders_[v2846 + 21u];
												let v2875 = bitcast<f32>(v2874.x);
												let v2876 = bitcast<f32>(v2874.y);
												let v2877 = bitcast<f32>(v2874.z);
												let v2878 = (((v2853 * v2875) + (v2854 * v2876)) + (v2855 * v2877));
												let v2879 = colliders_[v2846 + 2u];
												let v2880 = bitcast<f32>(v2879.w);
												let v2881 = colliders_[v2846];
												let v2882 = ((((v2863 << 12u) | v2840) >> 12u) * 3u);
												let v2883 = v2881.z + v2882;
												let v2884 = pool_[v2883];
												let v2885 = bitcast<f32>(v2884.x);
												let v2886 = bitcast<f32>(v2884.y);
												let v2887 = bitcast<f32>(v2884.z);
												let v2888 = pool_[v2883 + 1u];
												let v2889 = bitcast<f32>(v2888.x);
												let v2890 = bitcast<f32>(v2888.y);
												let v2891 = bitcast<f32>(v2888.z);
												let v2892 = pool_[v2883 + 2u];
												let v2893 = bitcast<f32>(v2892.x);
												let v2894 = bitcast<f32>(v2892.y);
												let v2895 = bitcast<f32>(v2892.z);
												var v2896 = v2885;
												var v2897 = v2886;
												var v2898 = v2887;
												var v2899 = v2889;
												var v2900 = v2890;
												var v2901 = v2891;
												var v2902 = v2893;
												var v2903 = v2894;
												var v2904 = v2895;
												if (!(v2880 == 0f)) {
													let v2905 = colliders_[v2846 + 2u];
													let v2906 = v2905.x + v2882;
													let v2907 = pool_[v2906];
													let v2908 = pool_[v2906 + 1u];
													let v2909 = pool_[v2906 + 2u];
													v2896 = (v2885 - (v2880 * bitcast<f32>(v2907.x)));
													v2897 = (v2886 - (v2880 * bitcast<f32>(v2907.y)));
													v2898 = (v2887 - (v2880 * bitcast<f32>(v2907.z)));
													v2899 = (v2889 - (v2880 * bitcast<f32>(v2908.x)));
													v2900 = (v2890 - (v2880 * bitcast<f32>(v2908.y)));
													v2901 = (v2891 - (v2880 * bitcast<f32>(v2908.z)));
													v2902 = (v2893 - (v2880 * bitcast<f32>(v2909.x)));
													v2903 = (v2894 - (v2880 * bitcast<f32>(v2909.y)));
													v2904 = (v2895 - (v2880 * bitcast<f32>(v2909.z)));
												}
												let v2910 = colliders_[v2846 + 7u];
												let v2911 = colliders_[v2846 + 8u];
												let v2912 = colliders_[v2846 + 9u];
												let v2913 = (((v2869 * bitcast<f32>(v2910.y)) + (v2873 * bitcast<f32>(v2911.x))) + (v2878 * bitcast<f32>(v2911.w)));
												let v2914 = (((v2869 * bitcast<f32>(v2910.z)) + (v2873 * bitcast<f32>(v2911.y))) + (v2878 * bitcast<f32>(v2912.x)));
												let v2915 = (((v2869 * bitcast<f32>(v2910.w)) + (v2873 * bitcast<f32>(v2911.z))) + (v2878 * bitcast<f32>(v2912.y)));
												let v2916 = (v2899 - v2896);
												let v2917 = (v2900 - v2897);
												let v2918 = (v2901 - v2898);
												let v2919 = (v2902 - v2896);
												let v2920 = (v2903 - v2897);
												let v2921 = (v2904 - v2898);
												let v2922 = ((v2917 * v2921) - (v2918 * v2920));
												let v2923 = ((v2918 * v2919) - (v2916 * v2921));
												let v2924 = ((v2916 * v2920) - (v2917 * v2919));
												let v2925 = (v2896 - v2913);
												let v2926 = (v2897 - v2914);
												let v2927 = (v2898 - v2915);
												let v2928 = (v2899 - v2913);
												let v2929 = (v2900 - v2914);
												let v2930 = (v2901 - v2915);
												let v2931 = (v2902 - v2913);
												let v2932 = (v2903 - v2914);
												let v2933 = (v2904 - v2915);
												let v2934 = max(((v2924 * ((v2928 * v2932) - (v2931 * v2929))) + ((v2922 * ((v2929 * v2933) - (v2932 * v2930))) + (v2923 * ((v2931 * v2930) - (v2928 * v2933))))), 1e-30f);
												let v2935 = max(((v2924 * ((v2931 * v2926) - (v2925 * v2932))) + ((v2922 * ((v2932 * v2927) - (v2926 * v2933))) + (v2923 * ((v2925 * v2933) - (v2931 * v2927))))), 1e-30f);
												let v2936 = max(((v2924 * ((v2925 * v2929) - (v2928 * v2926))) + ((v2922 * ((v2926 * v2930) - (v2929 * v2927))) + (v2923 * ((v2928 * v2927) - (v2925 * v2930))))), 1e-30f);
												let v2937 = (1f / (v2936 + (v2934 + v2935)));
												let v2938 = (v2934 * v2937);
												let v2939 = (v2935 * v2937);
												let v2940 = (v2936 * v2937);
												let v2941 = colliders_[v2846 + 2u];
												let v2942 = v2941.x + v2882;
												let v2943 = pool_[v2942];
												let v2944 = pool_[v2942 + 1u];
												let v2945 = pool_[v2942 + 2u];
												let v2946 = ((bitcast<f32>(v2945.x) * v2940) + ((bitcast<f32>(v2943.x) * v2938) + (bitcast<f32>(v2944.x) * v2939)));
												let v2947 = ((bitcast<f32>(v2945.y) * v2940) + ((bitcast<f32>(v2943.y) * v2938) + (bitcast<f32>(v2944.y) * v2939)));
												let v2948 = ((bitcast<f32>(v2945.z) * v2940) + ((bitcast<f32>(v2943.z) * v2938) + (bitcast<f32>(v2944.z) * v2939)));
												let v2949 = colliders_[v2846 + 5u];
												let v2950 = colliders_[v2846 + 6u];
												let v2951 = (((bitcast<f32>(v2949.x) * v2946) + (bitcast<f32>(v2949.w) * v2947)) + (v2948 * bitcast<f32>(v2950.z)));
												let v2952 = (((bitcast<f32>(v2949.y) * v2946) + (bitcast<f32>(v2950.x) * v2947)) + (v2948 * bitcast<f32>(v2950.w)));
												let v2953 = (((bitcast<f32>(v2949.z) * v2946) + (bitcast<f32>(v2950.y) * v2947)) + (v2948 * bitcast<f32>(v2910.x)));
												v2860 = (((v2868 * v2951) + (v2872 * v2952)) + (v2877 * v2953));
												v2861 = (((v2866 * v2951) + (v2871 * v2952)) + (v2876 * v2953));
												v2862 = (((v2865 * v2951) + (v2870 * v2952)) + (v2875 * v2953));
											}
											v2843 = (v2858 + v2860);
											v2844 = (v2857 + v2861);
											v2845 = (v2856 + v2862);
										}
										let v2954 = (v2821 * (v2845 - v2313));
										let v2955 = (v2821 * (v2844 - v2314));
										let v2956 = (v2821 * (v2843 - v2315));
										let v2957 = (v2838 + v2954);
										let v2958 = (v2837 + v2955);
										let v2959 = (v2836 + v2956);
										let v2960 = (v2513 * v2954);
										let v2961 = (v2513 * v2955);
										let v2962 = (v2513 * v2956);
										if v2842 {
											let v2963 = v2670 + v2840 * 27u;
											let v2964 = colliders_[v2963 + 24u];
											let v2965 = bitcast<f32>(v2964.z);
											if (!(v2965 == 0f)) {
												if (!((((v2960 * v2960) + (v2961 * v2961)) + (v2962 * v2962)) == 0f)) {
													let v2966 = colliders_[v2963 + 21u];
													let v2967 = colliders_[v2963 + 22u];
													let v2968 = (v54 - bitcast<f32>(v2966.w));
													let v2969 = (v55 - bitcast<f32>(v2967.x));
													let v2970 = (v56 - bitcast<f32>(v2967.y));
													let v2971 = (1f / v2965);
													let v2972 = (v2971 * ((v2961 * v2970) - (v2962 * v2969)));
													let v2973 = (v2971 * ((v2962 * v2968) - (v2960 * v2970)));
													let v2974 = (v2971 * ((v2960 * v2969) - (v2961 * v2968)));
													let v2975 = v2826 * 2u + v2840 * 31u;
													let v2976 = wide_from_float(min(max((v2960 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2977 = u32(atomicAdd(&impulse_sums_[v2975 * 2u], i32(v2976.x)));
													let v2978 = (u32((v2977 > (v2976.x ^ 4294967295u))) + vec2u(v2976.y >> 0u, 0u).x);
													if (v2978 != 0u) {
														atomicAdd(&impulse_sums_[v2975 * 2u + 1u], i32(v2978));
													}
													let v2979 = wide_from_float(min(max((v2961 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2980 = u32(atomicAdd(&impulse_sums_[v2975 * 2u + 2u], i32(v2979.x)));
													let v2981 = (u32((v2980 > (v2979.x ^ 4294967295u))) + vec2u(v2979.y >> 0u, 0u).x);
													if (v2981 != 0u) {
														atomicAdd(&impulse_sums_[v2975 * 2u + 3u], i32(v2981));
													}
													let v2982 = wide_from_float(min(max((v2962 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2983 = u32(atomicAdd(&impulse_sums_[v2975 * 2u + 4u], i32(v2982.x)));
													let v2984 = (u32((v2983 > (v2982.x ^ 4294967295u))) + vec2u(v2982.y >> 0u, 0u).x);
													if (v2984 != 0u) {
														atomicAdd(&impulse_sums_[v2975 * 2u + 5u], i32(v2984));
													}
													let v2985 = wide_from_float(min(max((v2972 * 16777216f), (-1e+15f)), 1e+15f));
													let v2986 = u32(atomicAdd(&impulse_sums_[v2975 * 2u + 6u], i32(v2985.x)));
													let v2987 = (u32((v2986 > (v2985.x ^ 4294967295u))) + vec2u(v2985.y >> 0u, 0u).x);
													if (v2987 != 0u) {
														atomicAdd(&impulse_sums_[v2975 * 2u + 7u], i32(v2987));
													}
													let v2988 = wide_from_float(min(max((v2973 * 16777216f), (-1e+15f)), 1e+15f));
													let v2989 = u32(atomicAdd(&impulse_sums_[v2975 * 2u + 8u], i32(v2988.x)));
													let v2990 = (u32((v2989 > (v2988.x ^ 4294967295u))) + vec2u(v2988.y >> 0u, 0u).x);
													if (v2990 != 0u) {
														atomicAdd(&impulse_sums_[v2975 * 2u + 9u], i32(v2990));
													}
													let v2991 = wide_from_float(min(max((v2974 * 16777216f), (-1e+15f)), 1e+15f));
													let v2992 = u32(atomicAdd(&impulse_sums_[v2975 * 2u + 10u], i32(v2991.x)));
													let v2993 = (u32((v2992 > (v2991.x ^ 4294967295u))) + vec2u(v2991.y >> 0u, 0u).x);
													if (v2993 != 0u) {
														atomicAdd(&impulse_sums_[v2975 * 2u + 11u], i32(v2993));
													}
												}
											}
											let v2994 = colliders_[v2963 + 24u];
											if (v2994.w != 4294967295u) {
												let v2995 = v2827 * 2u + v2994.w * 77u;
												let v2996 = bodies_[v2995 + 4u];
												let v2997 = bodies_[v2995 + 5u];
												let v2998 = (v54 - bitcast<f32>(v2996.y));
												let v2999 = (v55 - bitcast<f32>(v2997.x));
												let v3000 = (v56 - bitcast<f32>(v2997.y));
												let v3001 = bodies_[v2995 + 66u];
												let v3002 = (v2999 * 0f);
												let v3003 = (v3000 * 0f);
												let v3004 = (v3002 - v3003);
												let v3005 = (v2998 * 0f);
												let v3006 = (v3000 - v3005);
												let v3007 = (v3005 - v2999);
												let v3008 = bitcast<f32>(v3001.y);
												let v3009 = bodies_[v2995 + 67u];
												let v3010 = bitcast<f32>(v3009.x);
												let v3011 = bitcast<f32>(v3009.y);
												let v3012 = bodies_[v2995 + 68u];
												let v3013 = bitcast<f32>(v3012.x);
												let v3014 = bitcast<f32>(v3012.y);
												let v3015 = bodies_[v2995 + 69u];
												let v3016 = bitcast<f32>(v3015.x);
												let v3017 = bitcast<f32>(v3015.y);
												let v3018 = bodies_[v2995 + 70u];
												let v3019 = bitcast<f32>(v3018.x);
												let v3020 = bitcast<f32>(v3018.y);
												let v3021 = (((v3004 * (((v3008 * v3004) + (v3006 * v3013)) + (v3007 * v3017))) + (v3006 * (((v3010 * v3004) + (v3006 * v3014)) + (v3007 * v3019)))) + (v3007 * (((v3004 * v3011) + (v3006 * v3016)) + (v3007 * v3020))));
												let v3022 = (v3002 - v3000);
												let v3023 = (v3003 - v3005);
												let v3024 = (v2998 - v3002);
												let v3025 = (((v3022 * (((v3008 * v3022) + (v3023 * v3013)) + (v3024 * v3017))) + (v3023 * (((v3022 * v3010) + (v3023 * v3014)) + (v3024 * v3019)))) + (v3024 * (((v3022 * v3011) + (v3023 * v3016)) + (v3024 * v3020))));
												let v3026 = (v2999 - v3003);
												let v3027 = (v3003 - v2998);
												let v3028 = (v3005 - v3002);
												let v3029 = (((v3026 * (((v3008 * v3026) + (v3027 * v3013)) + (v3028 * v3017))) + (v3027 * (((v3010 * v3026) + (v3027 * v3014)) + (v3028 * v3019)))) + (v3028 * (((v3026 * v3011) + (v3027 * v3016)) + (v3028 * v3020))));
												let v3030 = v2826 * 2u + v2840 * 31u;
												let v3031 = wide_from_float(min(max(((v2822 * (bitcast<f32>(v3001.x) + ((v3029 + (v3021 + v3025)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
												let v3032 = u32(atomicAdd(&impulse_sums_[v3030 * 2u + 12u], i32(v3031.x)));
												let v3033 = (u32((v3032 > (v3031.x ^ 4294967295u))) + vec2u(v3031.y >> 0u, 0u).x);
												if (v3033 != 0u) {
													atomicAdd(&impulse_sums_[v3030 * 2u + 13u], i32(v3033));
												}
												let v3034 = u32(atomicAdd(&impulse_sums_[v3030 * 2u + 14u], i32(v2823.x)));
												let v3035 = (u32((v3034 > v2824)) + v2825);
												if (v3035 != 0u) {
													atomicAdd(&impulse_sums_[v3030 * 2u + 15u], i32(v3035));
												}
											}
										}
										let v3036 = (v2835 + 1u);
										let v3037 = stack[102u];
										if (v3036 >= v3037) {
											v2832 = v2957;
											v2833 = v2958;
											v2834 = v2959;
											break;
										}
										else {
											v2828 = v3036;
											v2829 = v2959;
											v2830 = v2958;
											v2831 = v2957;
											continue;
										}
									}
									v2818 = v2834;
									v2819 = v2833;
									v2820 = v2832;
								}
								v2510 = v2818;
								v2511 = v2819;
								v2512 = v2820;
							}
							v2465 = v2510;
							v2466 = v2511;
							v2467 = v2512;
						}
						v2304 = v2465;
						v2305 = v2466;
						v2306 = v2467;
					}
					var v3038 = v2306;
					var v3039 = v2305;
					var v3040 = v2304;
					if v73 {
						let v3041 = stack[102u];
						var v3042 = v2304;
						var v3043 = v2305;
						var v3044 = v2306;
						if ((bitcast<f32>(materials_[v66 + 1u].y) > 5e-06f) & (v3041 != 0u)) {
							let v3045 = (signature_[13u].z == 0u);
							let v3046 = signature_[13u].x;
							let v3047 = (v316 + bitcast<f32>(signature_[1u].y));
							let v3048 = bitcast<f32>(signature_[6u].z);
							let v3049 = bitcast<f32>(signature_[6u].w);
							let v3050 = bitcast<f32>(signature_[7u].x);
							let v3051 = bitcast<f32>(signature_[5u].w);
							let v3052 = bitcast<f32>(signature_[6u].x);
							let v3053 = bitcast<f32>(signature_[6u].y);
							let v3054 = (v54 - (bitcast<f32>(signature_[5u].x) - (v3047 * v3051)));
							let v3055 = (v55 - (bitcast<f32>(signature_[5u].y) - (v3047 * v3052)));
							let v3056 = (v56 - (bitcast<f32>(signature_[5u].z) - (v3047 * v3053)));
							let v3057 = (v3051 + ((v3049 * v3056) - (v3050 * v3055)));
							let v3058 = (v3052 + ((v3050 * v3054) - (v3048 * v3056)));
							let v3059 = (v3053 + ((v3048 * v3055) - (v3049 * v3054)));
							let v3060 = (v46 * v47);
							let v3061 = signature_[15u].x;
							let v3062 = signature_[14u].x;
							var v3063 = 0u;
							var v3064 = v2304;
							var v3065 = v2305;
							var v3066 = v2306;
							var v3067 = f32();
							var v3068 = f32();
							var v3069 = f32();
							loop {
								let v3070 = v3063;
								let v3071 = v3064;
								let v3072 = v3065;
								let v3073 = v3066;
								let v3074 = v3070 * 2u;
								let v3075 = stack[v3074 * 4u + 103u];
								let v3076 = bitcast<f32>(v3075);
								let v3077 = stack[v3074 * 4u + 104u];
								let v3078 = bitcast<f32>(v3077);
								let v3079 = stack[v3074 * 4u + 105u];
								let v3080 = bitcast<f32>(v3079);
								let v3081 = stack[v3074 * 4u + 106u];
								let v3082 = bitcast<f32>(v3081);
								let v3083 = stack[v3074 * 4u + 107u];
								let v3084 = bitcast<f32>(v3083);
								let v3085 = stack[v3074 * 4u + 108u];
								let v3086 = (v3085 == 4294967295u);
								let v3087 = (!v3086);
								var v3088 = v3059;
								var v3089 = v3058;
								var v3090 = v3057;
								if (!select(v3086, true, v3045)) {
									let v3091 = v3046 + (v3085 & 4095u) * 27u;
									let v3092 = colliders_[v3091 + 22u];
									let v3093 = colliders_[v3091 + 23u];
									let v3094 = bitcast<f32>(v3093.y);
									let v3095 = bitcast<f32>(v3093.z);
									let v3096 = bitcast<f32>(v3093.w);
									let v3097 = colliders_[v3091 + 21u];
									let v3098 = (v54 - bitcast<f32>(v3097.w));
									let v3099 = (v55 - bitcast<f32>(v3092.x));
									let v3100 = (v56 - bitcast<f32>(v3092.y));
									let v3101 = (bitcast<f32>(v3092.z) + ((v3095 * v3100) - (v3096 * v3099)));
									let v3102 = (bitcast<f32>(v3092.w) + ((v3096 * v3098) - (v3094 * v3100)));
									let v3103 = (bitcast<f32>(v3093.x) + ((v3094 * v3099) - (v3095 * v3098)));
									let v3104 = colliders_[v3091 + 2u];
									var v3105 = 0f;
									var v3106 = 0f;
									var v3107 = 0f;
									if (!(bitcast<f32>(v3104.z) == 0f)) {
										let v3108 = stack[v3074 * 4u + 109u];
										let v3109 = colliders_[v3091 + 19u];
										let v3110 = bitcast<f32>(v3109.z);
										let v3111 = bitcast<f32>(v3109.w);
										let v3112 = colliders_[v3091 + 20u];
										let v3113 = bitcast<f32>(v3112.x);
										let v3114 = (((v3098 * v3110) + (v3099 * v3111)) + (v3100 * v3113));
										let v3115 = bitcast<f32>(v3112.y);
										let v3116 = bitcast<f32>(v3112.z);
										let v3117 = bitcast<f32>(v3112.w);
										let v3118 = (((v3098 * v3115) + (v3099 * v3116)) + (v3100 * v3117));
										let v3119 = colliders_[v3091 + 21u];
										let v3120 = bitcast<f32>(v3119.x);
										let v3121 = bitcast<f32>(v3119.y);
										let v3122 = bitcast<f32>(v3119.z);
										let v3123 = (((v3098 * v3120) + (v3099 * v3121)) + (v3100 * v3122));
										let v3124 = colliders_[v3091 + 2u];
										let v3125 = bitcast<f32>(v3124.w);
										let v3126 = colliders_[v3091];
										let v3127 = ((((v3108 << 12u) | v3085) >> 12u) * 3u);
										let v3128 = v3126.z + v3127;
										let v3129 = pool_[v3128];
										let v3130 = bitcast<f32>(v3129.x);
										let v3131 = bitcast<f32>(v3129.y);
										let v3132 = bitcast<f32>(v3129.z);
										let v3133 = pool_[v3128 + 1u];
										let v3134 = bitcast<f32>(v3133.x);
										let v3135 = bitcast<f32>(v3133.y);
										let v3136 = bitcast<f32>(v3133.z);
										let v3137 = pool_[v3128 + 2u];
										let v3138 = bitcast<f32>(v3137.x);
										let v3139 = bitcast<f32>(v3137.y);
										let v3140 = bitcast<f32>(v3137.z);
										var v3141 = v3130;
										var v3142 = v3131;
										var v3143 = v3132;
										var v3144 = v3134;
										var v3145 = v3135;
										var v3146 = v3136;
										var v3147 = v3138;
										var v3148 = v3139;
										var v3149 = v3140;
										if (!(v3125 == 0f)) {
											let v3150 = colliders_[v3091 + 2u];
											let v3151 = v3150.x + v3127;
											let v3152 = pool_[v3151];
											let v3153 = pool_[v3151 + 1u];
											let v3154 = pool_[v3151 + 2u];
											v3141 = (v3130 - (v3125 * bitcast<f32>(v3152.x)));
											v3142 = (v3131 - (v3125 * bitcast<f32>(v3152.y)));
											v3143 = (v3132 - (v3125 * bitcast<f32>(v3152.z)));
											v3144 = (v3134 - (v3125 * bitcast<f32>(v3153.x)));
											v3145 = (v3135 - (v3125 * bitcast<f32>(v3153.y)));
											v3146 = (v3136 - (v3125 * bitcast<f32>(v3153.z)));
											v3147 = (v3138 - (v3125 * bitcast<f32>(v3154.x)));
											v3148 = (v3139 - (v3125 * bitcast<f32>(v3154.y)));
											v3149 = (v3140 - (v3125 * bitcast<f32>(v3154.z)));
										}
										let v3155 = colliders_[v3091 + 7u];
										let v3156 = colliders_[v3091 + 8u];
										let v3157 = colliders_[v3091 + 9u];
										let v3158 = (((v3114 * bitcast<f32>(v3155.y)) + (v3118 * bitcast<f32>(v3156.x))) + (v3123 * bitcast<f32>(v3156.w)));
										let v3159 = (((v3114 * bitcast<f32>(v3155.z)) + (v3118 * bitcast<f32>(v3156.y))) + (v3123 * bitcast<f32>(v3157.x)));
										let v3160 = (((v3114 * bitcast<f32>(v3155.w)) + (v3118 * bitcast<f32>(v3156.z))) + (v3123 * bitcast<f32>(v3157.y)));
										let v3161 = (v3144 - v3141);
										let v3162 = (v3145 - v3142);
										let v3163 = (v3146 - v3143);
										let v3164 = (v3147 - v3141);
										let v3165 = (v3148 - v3142);
										let v3166 = (v3149 - v3143);
										let v3167 = ((v3162 * v3166) - (v3163 * v3165));
										let v3168 = ((v3163 * v3164) - (v3161 * v3166));
										let v3169 = ((v3161 * v3165) - (v3162 * v3164));
										let v3170 = (v3141 - v3158);
										let v3171 = (v3142 - v3159);
										let v3172 = (v3143 - v3160);
										let v3173 = (v3144 - v3158);
										let v3174 = (v3145 - v3159);
										let v3175 = (v3146 - v3160);
										let v3176 = (v3147 - v3158);
										let v3177 = (v3148 - v3159);
										let v3178 = (v3149 - v3160);
										let v3179 = max(((v3169 * ((v3173 * v3177) - (v3176 * v3174))) + ((v3167 * ((v3174 * v3178) - (v3177 * v3175))) + (v3168 * ((v3176 * v3175) - (v3173 * v3178))))), 1e-30f);
										let v3180 = max(((v3169 * ((v3176 * v3171) - (v3170 * v3177))) + ((v3167 * ((v3177 * v3172) - (v3171 * v3178))) + (v3168 * ((v3170 * v3178) - (v3176 * v3172))))), 1e-30f);
										let v3181 = max(((v3169 * ((v3170 * v3174) - (v3173 * v3171))) + ((v3167 * ((v3171 * v3175) - (v3174 * v3172))) + (v3168 * ((v3173 * v3172) - (v3170 * v3175))))), 1e-30f);
										let v3182 = (1f / (v3181 + (v3179 + v3180)));
										let v3183 = (v3179 * v3182);
										let v3184 = (v3180 * v3182);
										let v3185 = (v3181 * v3182);
										let v3186 = colliders_[v3091 + 2u];
										let v3187 = v3186.x + v3127;
										let v3188 = pool_[v3187];
										let v3189 = pool_[v3187 + 1u];
										let v3190 = pool_[v3187 + 2u];
										let v3191 = ((bitcast<f32>(v3190.x) * v3185) + ((bitcast<f32>(v3188.x) * v3183) + (bitcast<f32>(v3189.x) * v3184)));
										let v3192 = ((bitcast<f32>(v3190.y) * v3185) + ((bitcast<f32>(v3188.y) * v3183) + (bitcast<f32>(v3189.y) * v3184)));
										let v3193 = ((bitcast<f32>(v3190.z) * v3185) + ((bitcast<f32>(v3188.z) * v3183) + (bitcast<f32>(v3189.z) * v3184)));
										let v3194 = colliders_[v3091 + 5u];
										let v3195 = colliders_[v3091 + 6u];
										let v3196 = (((bitcast<f32>(v3194.x) * v3191) + (bitcast<f32>(v3194.w) * v3192)) + (v3193 * bitcast<f32>(v3195.z)));
										let v3197 = (((bitcast<f32>(v3194.y) * v3191) + (bitcast<f32>(v3195.x) * v3192)) + (v3193 * bitcast<f32>(v3195.w)));
										let v3198 = (((bitcast<f32>(v3194.z) * v3191) + (bitcast<f32>(v3195.y) * v3192)) + (v3193 * bitcast<f32>(v3155.x)));
										v3105 = (((v3113 * v3196) + (v3117 * v3197)) + (v3122 * v3198));
										v3106 = (((v3111 * v3196) + (v3116 * v3197)) + (v3121 * v3198));
										v3107 = (((v3110 * v3196) + (v3115 * v3197)) + (v3120 * v3198));
									}
									v3088 = (v3103 + v3105);
									v3089 = (v3102 + v3106);
									v3090 = (v3101 + v3107);
								}
								let v3199 = (((v3076 * (v3073 - v3090)) + (v3078 * (v3072 - v3089))) + (v3080 * (v3071 - v3088)));
								var v3200 = v3073;
								var v3201 = v3072;
								var v3202 = v3071;
								if (!((materials_[v66 + 4u].x != 0u) | (v3199 <= 0f))) {
									var v3203 = v3086;
									if v3087 {
										let v3204 = v3046 + v3085 * 27u;
										let v3205 = colliders_[v3204 + 24u];
										v3203 = (!(bitcast<f32>(v3205.x) >= 0f));
									}
									var v3206 = v3071;
									var v3207 = v3072;
									var v3208 = v3073;
									if v3203 {
										let v3209 = ((v316 * (((v3084 * min(max(((1.6f - (v3082 / v47)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v66 + 1u].y))) / v3060);
										let v3210 = (v3209 / (v3209 + 1f));
										let v3211 = (bitcast<f32>(materials_[v66 + 1u].x) * (v3210 * (-v3199)));
										let v3212 = (v3076 * v3211);
										let v3213 = (v3078 * v3211);
										let v3214 = (v3080 * v3211);
										var v3215 = false;
										if v3087 {
											let v3216 = v3046 + v3085 * 27u;
											let v3217 = colliders_[v3216 + 24u];
											let v3218 = bitcast<f32>(v3217.z);
											if (!(v3218 == 0f)) {
												if (!(((v3214 * v3214) + ((v3212 * v3212) + (v3213 * v3213))) == 0f)) {
													let v3219 = colliders_[v3216 + 21u];
													let v3220 = colliders_[v3216 + 22u];
													let v3221 = (v54 - bitcast<f32>(v3219.w));
													let v3222 = (v55 - bitcast<f32>(v3220.x));
													let v3223 = (v56 - bitcast<f32>(v3220.y));
													let v3224 = (1f / v3218);
													let v3225 = (v3224 * ((v3213 * v3223) - (v3214 * v3222)));
													let v3226 = (v3224 * ((v3214 * v3221) - (v3212 * v3223)));
													let v3227 = (v3224 * ((v3212 * v3222) - (v3213 * v3221)));
													let v3228 = v3061 * 2u + v3085 * 31u;
													let v3229 = wide_from_float(min(max((v3212 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3230 = u32(atomicAdd(&impulse_sums_[v3228 * 2u], i32(v3229.x)));
													let v3231 = (u32((v3230 > (v3229.x ^ 4294967295u))) + vec2u(v3229.y >> 0u, 0u).x);
													if (v3231 != 0u) {
														atomicAdd(&impulse_sums_[v3228 * 2u + 1u], i32(v3231));
													}
													let v3232 = wide_from_float(min(max((v3213 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3233 = u32(atomicAdd(&impulse_sums_[v3228 * 2u + 2u], i32(v3232.x)));
													let v3234 = (u32((v3233 > (v3232.x ^ 4294967295u))) + vec2u(v3232.y >> 0u, 0u).x);
													if (v3234 != 0u) {
														atomicAdd(&impulse_sums_[v3228 * 2u + 3u], i32(v3234));
													}
													let v3235 = wide_from_float(min(max((v3214 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3236 = u32(atomicAdd(&impulse_sums_[v3228 * 2u + 4u], i32(v3235.x)));
													let v3237 = (u32((v3236 > (v3235.x ^ 4294967295u))) + vec2u(v3235.y >> 0u, 0u).x);
													if (v3237 != 0u) {
														atomicAdd(&impulse_sums_[v3228 * 2u + 5u], i32(v3237));
													}
													let v3238 = wide_from_float(min(max((v3225 * 16777216f), (-1e+15f)), 1e+15f));
													let v3239 = u32(atomicAdd(&impulse_sums_[v3228 * 2u + 6u], i32(v3238.x)));
													let v3240 = (u32((v3239 > (v3238.x ^ 4294967295u))) + vec2u(v3238.y >> 0u, 0u).x);
													if (v3240 != 0u) {
														atomicAdd(&impulse_sums_[v3228 * 2u + 7u], i32(v3240));
													}
													let v3241 = wide_from_float(min(max((v3226 * 16777216f), (-1e+15f)), 1e+15f));
													let v3242 = u32(atomicAdd(&impulse_sums_[v3228 * 2u + 8u], i32(v3241.x)));
													let v3243 = (u32((v3242 > (v3241.x ^ 4294967295u))) + vec2u(v3241.y >> 0u, 0u).x);
													if (v3243 != 0u) {
														atomicAdd(&impulse_sums_[v3228 * 2u + 9u], i32(v3243));
													}
													let v3244 = wide_from_float(min(max((v3227 * 16777216f), (-1e+15f)), 1e+15f));
													let v3245 = u32(atomicAdd(&impulse_sums_[v3228 * 2u + 10u], i32(v3244.x)));
													let v3246 = (u32((v3245 > (v3244.x ^ 4294967295u))) + vec2u(v3244.y >> 0u, 0u).x);
													if (v3246 != 0u) {
														atomicAdd(&impulse_sums_[v3228 * 2u + 11u], i32(v3246));
													}
												}
											}
											let v3247 = colliders_[v3216 + 24u];
											v3215 = (v3247.w != 4294967295u);
										}
										if ((v3210 > 0.01f) & v3215) {
											let v3248 = (v3210 * bitcast<f32>(materials_[v66 + 1u].x));
											let v3249 = v3046 + v3085 * 27u;
											let v3250 = colliders_[v3249 + 24u];
											if (v3250.w != 4294967295u) {
												let v3251 = v3062 * 2u + v3250.w * 77u;
												let v3252 = bodies_[v3251 + 4u];
												let v3253 = bodies_[v3251 + 5u];
												let v3254 = (v54 - bitcast<f32>(v3252.y));
												let v3255 = (v55 - bitcast<f32>(v3253.x));
												let v3256 = (v56 - bitcast<f32>(v3253.y));
												let v3257 = ((v3080 * v3255) - (v3078 * v3256));
												let v3258 = ((v3076 * v3256) - (v3080 * v3254));
												let v3259 = ((v3078 * v3254) - (v3076 * v3255));
												let v3260 = bodies_[v3251 + 66u];
												let v3261 = bodies_[v3251 + 67u];
												let v3262 = bodies_[v3251 + 68u];
												let v3263 = bodies_[v3251 + 69u];
												let v3264 = bodies_[v3251 + 70u];
												let v3265 = ((v3257 * (((bitcast<f32>(v3260.y) * v3257) + (v3258 * bitcast<f32>(v3262.x))) + (v3259 * bitcast<f32>(v3263.y)))) + (v3258 * (((bitcast<f32>(v3261.x) * v3257) + (v3258 * bitcast<f32>(v3262.y))) + (v3259 * bitcast<f32>(v3264.x)))));
												let v3266 = v3061 * 2u + v3085 * 31u;
												let v3267 = ((v3248 * (bitcast<f32>(v3260.x) + (v3265 + (v3259 * (((v3257 * bitcast<f32>(v3261.y)) + (v3258 * bitcast<f32>(v3263.x))) + (v3259 * bitcast<f32>(v3264.y))))))) * 16777216f);
												let v3268 = wide_from_float(min(max(v3267, (-1e+15f)), 1e+15f));
												let v3269 = u32(atomicAdd(&impulse_sums_[v3266 * 2u + 12u], i32(v3268.x)));
												let v3270 = (u32((v3269 > (v3268.x ^ 4294967295u))) + vec2u(v3268.y >> 0u, 0u).x);
												if (v3270 != 0u) {
													atomicAdd(&impulse_sums_[v3266 * 2u + 13u], i32(v3270));
												}
												let v3271 = wide_from_float(min(max((v3248 * 16777216f), (-1e+15f)), 1e+15f));
												let v3272 = u32(atomicAdd(&impulse_sums_[v3266 * 2u + 14u], i32(v3271.x)));
												let v3273 = (u32((v3272 > (v3271.x ^ 4294967295u))) + vec2u(v3271.y >> 0u, 0u).x);
												if (v3273 != 0u) {
													atomicAdd(&impulse_sums_[v3266 * 2u + 15u], i32(v3273));
												}
											}
										}
										let v3274 = (v3199 * v3210);
										v3206 = (v3071 - (v3080 * v3274));
										v3207 = (v3072 - (v3078 * v3274));
										v3208 = (v3073 - (v3076 * v3274));
									}
									v3200 = v3208;
									v3201 = v3207;
									v3202 = v3206;
								}
								let v3275 = (v3070 + 1u);
								let v3276 = stack[102u];
								if (v3275 >= v3276) {
									v3067 = v3200;
									v3068 = v3201;
									v3069 = v3202;
									break;
								}
								else {
									v3063 = v3275;
									v3064 = v3202;
									v3065 = v3201;
									v3066 = v3200;
									continue;
								}
							}
							v3042 = v3069;
							v3043 = v3068;
							v3044 = v3067;
						}
						v3038 = v3044;
						v3039 = v3043;
						v3040 = v3042;
					}
					v320 = v3040;
					v321 = v3039;
					v322 = v3038;
					v323 = false;
				}
				var v3277 = v320;
				var v3278 = v321;
				var v3279 = v322;
				if v323 {
					var v3280 = f32();
					var v3281 = f32();
					var v3282 = true;
					if (!(v232 > 0f)) {
						let v3283 = (v58 * 2f);
						let v3284 = ((v3283 * v227) - v230);
						let v3285 = ((v3283 * v226) - v229);
						let v3286 = ((v3283 * v225) - v228);
						let v3287 = (v50 * v50);
						let v3288 = (1f / v3287);
						let v3289 = (((v231 - (sqrt(((v3284 * v3284) + ((v3285 * v3285) + (v3286 * v3286)))) * 2f)) - ((v3288 * (bitcast<f32>(signature_[18u].y) * 2f)) / v47)) - (max((v231 - (v3288 * ((v47 * 12f) * sqrt((((v313 * v313) + (v314 * v314)) + (v315 * v315)))))), 0f) * 0.11f));
						v3280 = ((min(max((2f - (sqrt(((v227 * v227) + ((v226 * v226) + (v225 * v225)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v3289, 0f));
						v3281 = v3287;
						v3282 = false;
					}
					var v3290 = v3281;
					var v3291 = v3280;
					if v3282 {
						v3290 = (v50 * v50);
						v3291 = (min((0.4f / (sqrt(((v227 * v227) + ((v226 * v226) + (v225 * v225)))) + 1e-06f)), 1f) * (-v232));
					}
					let v3292 = (v3291 * 2f);
					let v3293 = ((v3290 * v48) * v316);
					v3277 = (v64 + (v319 + (v3293 * ((v227 * v3292) - v230))));
					v3278 = (v63 + (v318 + (v3293 * ((v226 * v3292) - v229))));
					v3279 = (v62 + (v317 + (v3293 * ((v225 * v3292) - v228))));
				}
				var v3294 = v3277;
				var v3295 = v3278;
				var v3296 = v3279;
				if v73 {
					let v3297 = neighbor_count_[v38];
					var v3298 = v3279;
					var v3299 = v3278;
					var v3300 = v3277;
					if (v3297 == 4294967295u) {
						let v3301 = signature_[23u].x;
						let v3302 = v3301 + v34;
						let v3303 = point_[v3302];
						let v3304 = (v3303.w + 2654435769u);
						let v3305 = (((v3304 >> 16u) ^ v3304) * 2246822507u);
						let v3306 = (((v3305 >> 13u) ^ v3305) * 3266489909u);
						let v3307 = ((v3306 >> 16u) ^ v3306);
						let v3308 = ((v46 * 3e+01f) * 0.577f);
						let v3309 = (v3308 * ((f32((v3307 & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3310 = (v3308 * ((f32(((v3307 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3311 = (v3308 * ((f32(((v3306 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3312 = min(max((1f - (((v3277 * v3311) + ((v3279 * v3309) + (v3278 * v3310))) / max(((v3311 * v3311) + ((v3309 * v3309) + (v3310 * v3310))), 1e-30f))), 0f), 1f);
						v3298 = (v3279 + (v3309 * v3312));
						v3299 = (v3278 + (v3310 * v3312));
						v3300 = (v3277 + (v3311 * v3312));
					}
					let v3313 = (v54 + (v316 * v3298));
					let v3314 = (v55 + (v316 * v3299));
					let v3315 = (v56 + (v316 * v3300));
					let v3316 = bitcast<f32>(signature_[1u].y);
					let v3317 = (v46 * 0.98f);
					var v3318 = v3315;
					var v3319 = v3314;
					var v3320 = v3313;
					var v3321 = v3300;
					var v3322 = v3299;
					var v3323 = v3298;
					if v238 {
						let v3324 = bitcast<f32>(signature_[6u].z);
						let v3325 = bitcast<f32>(signature_[6u].w);
						let v3326 = bitcast<f32>(signature_[7u].x);
						let v3327 = (((v3324 * v3324) + (v3325 * v3325)) + (v3326 * v3326));
						var v3328 = f32();
						var v3329 = f32();
						var v3330 = f32();
						var v3331 = f32();
						var v3332 = f32();
						var v3333 = f32();
						var v3334 = f32();
						var v3335 = f32();
						var v3336 = f32();
						var v3337 = true;
						if (!((abs(v3316) * v3327) < 1e-20f)) {
							let v3338 = sqrt(v3327);
							let v3339 = (v3338 * (-v3316));
							let v3340 = (1f / v3338);
							let v3341 = (v3324 * v3340);
							let v3342 = (v3325 * v3340);
							let v3343 = (v3326 * v3340);
							let v3344 = (abs(v3339) < 0.03f);
							var v3345 = f32();
							var v3346 = true;
							if (!v3344) {
								v3345 = sin(v3339);
								v3346 = false;
							}
							var v3347 = v3345;
							if v3346 {
								v3347 = (v3339 * (1f - ((v3339 * v3339) / 6f)));
							}
							let v3348 = select((1f - cos(v3339)), (v3339 * (v3347 * 0.5f)), v3344);
							let v3349 = bitcast<f32>(signature_[2u].w);
							let v3350 = bitcast<f32>(signature_[3u].x);
							let v3351 = bitcast<f32>(signature_[3u].y);
							let v3352 = ((v3342 * v3351) - (v3343 * v3350));
							let v3353 = ((v3343 * v3349) - (v3341 * v3351));
							let v3354 = ((v3341 * v3350) - (v3342 * v3349));
							let v3355 = bitcast<f32>(signature_[3u].z);
							let v3356 = bitcast<f32>(signature_[3u].w);
							let v3357 = bitcast<f32>(signature_[4u].x);
							let v3358 = ((v3342 * v3357) - (v3343 * v3356));
							let v3359 = ((v3343 * v3355) - (v3341 * v3357));
							let v3360 = ((v3341 * v3356) - (v3342 * v3355));
							let v3361 = bitcast<f32>(signature_[4u].y);
							let v3362 = bitcast<f32>(signature_[4u].z);
							let v3363 = bitcast<f32>(signature_[4u].w);
							let v3364 = ((v3342 * v3363) - (v3343 * v3362));
							let v3365 = ((v3343 * v3361) - (v3341 * v3363));
							let v3366 = ((v3341 * v3362) - (v3342 * v3361));
							v3328 = ((v3363 + (v3347 * v3366)) + (v3348 * ((v3341 * v3365) - (v3342 * v3364))));
							v3329 = ((v3362 + (v3347 * v3365)) + (v3348 * ((v3343 * v3364) - (v3341 * v3366))));
							v3330 = ((v3361 + (v3347 * v3364)) + (v3348 * ((v3342 * v3366) - (v3343 * v3365))));
							v3331 = ((v3357 + (v3347 * v3360)) + (v3348 * ((v3341 * v3359) - (v3342 * v3358))));
							v3332 = ((v3356 + (v3347 * v3359)) + (v3348 * ((v3343 * v3358) - (v3341 * v3360))));
							v3333 = ((v3355 + (v3347 * v3358)) + (v3348 * ((v3342 * v3360) - (v3343 * v3359))));
							v3334 = ((v3349 + (v3347 * v3352)) + (v3348 * ((v3342 * v3354) - (v3343 * v3353))));
							v3335 = ((v3350 + (v3347 * v3353)) + (v3348 * ((v3343 * v3352) - (v3341 * v3354))));
							v3336 = ((v3351 + (v3347 * v3354)) + (v3348 * ((v3341 * v3353) - (v3342 * v3352))));
							v3337 = false;
						}
						var v3367 = v3336;
						var v3368 = v3335;
						var v3369 = v3334;
						var v3370 = v3333;
						var v3371 = v3332;
						var v3372 = v3331;
						var v3373 = v3330;
						var v3374 = v3329;
						var v3375 = v3328;
						if v3337 {
							v3367 = bitcast<f32>(signature_[3u].y);
							v3368 = bitcast<f32>(signature_[3u].x);
							v3369 = bitcast<f32>(signature_[2u].w);
							v3370 = bitcast<f32>(signature_[3u].z);
							v3371 = bitcast<f32>(signature_[3u].w);
							v3372 = bitcast<f32>(signature_[4u].x);
							v3373 = bitcast<f32>(signature_[4u].y);
							v3374 = bitcast<f32>(signature_[4u].z);
							v3375 = bitcast<f32>(signature_[4u].w);
						}
						let v3376 = bitcast<f32>(signature_[5u].w);
						let v3377 = bitcast<f32>(signature_[6u].x);
						let v3378 = bitcast<f32>(signature_[6u].y);
						let v3379 = (bitcast<f32>(signature_[5u].x) - (v3316 * v3376));
						let v3380 = (bitcast<f32>(signature_[5u].y) - (v3316 * v3377));
						let v3381 = (bitcast<f32>(signature_[5u].z) - (v3316 * v3378));
						let v3382 = (v3313 - v3379);
						let v3383 = (v3314 - v3380);
						let v3384 = (v3315 - v3381);
						let v3385 = (((v3369 * v3382) + (v3368 * v3383)) + (v3367 * v3384));
						let v3386 = (((v3370 * v3382) + (v3371 * v3383)) + (v3372 * v3384));
						let v3387 = (((v3373 * v3382) + (v3374 * v3383)) + (v3375 * v3384));
						let v3388 = max((bitcast<f32>(signature_[7u].y) - v3317), 0f);
						let v3389 = max((bitcast<f32>(signature_[7u].z) - v3317), 0f);
						let v3390 = max((bitcast<f32>(signature_[7u].w) - v3317), 0f);
						var v3391 = v3315;
						var v3392 = v3314;
						var v3393 = v3313;
						var v3394 = v3300;
						var v3395 = v3299;
						var v3396 = v3298;
						if ((!(abs(v3387) <= v3390)) | ((!(abs(v3385) <= v3388)) | (!(abs(v3386) <= v3389)))) {
							let v3397 = min(max(v3385, (-v3388)), v3388);
							let v3398 = min(max(v3386, (-v3389)), v3389);
							let v3399 = min(max(v3387, (-v3390)), v3390);
							let v3400 = ((v3373 * v3399) + ((v3369 * v3397) + (v3370 * v3398)));
							let v3401 = ((v3374 * v3399) + ((v3368 * v3397) + (v3371 * v3398)));
							let v3402 = ((v3375 * v3399) + ((v3367 * v3397) + (v3372 * v3398)));
							let v3403 = (v3376 + ((v3325 * v3402) - (v3326 * v3401)));
							let v3404 = (v3377 + ((v3326 * v3400) - (v3324 * v3402)));
							let v3405 = (v3378 + ((v3324 * v3401) - (v3325 * v3400)));
							let v3406 = (v3298 - v3403);
							let v3407 = (v3299 - v3404);
							let v3408 = (v3300 - v3405);
							let v3409 = (select((-0f), 1f, (v3397 == v3385)) * ((v3367 * v3408) + ((v3369 * v3406) + (v3368 * v3407))));
							let v3410 = (select((-0f), 1f, (v3398 == v3386)) * ((v3372 * v3408) + ((v3370 * v3406) + (v3371 * v3407))));
							let v3411 = (select((-0f), 1f, (v3399 == v3387)) * ((v3375 * v3408) + ((v3373 * v3406) + (v3374 * v3407))));
							v3391 = (v3381 + v3402);
							v3392 = (v3380 + v3401);
							v3393 = (v3379 + v3400);
							v3394 = (v3405 + ((v3375 * v3411) + ((v3367 * v3409) + (v3372 * v3410))));
							v3395 = (v3404 + ((v3374 * v3411) + ((v3368 * v3409) + (v3371 * v3410))));
							v3396 = (v3403 + ((v3373 * v3411) + ((v3369 * v3409) + (v3370 * v3410))));
						}
						v3318 = v3391;
						v3319 = v3392;
						v3320 = v3393;
						v3321 = v3394;
						v3322 = v3395;
						v3323 = v3396;
					}
					var v3412 = true;
					if v305 {
						let v3413 = (v3320 - v54);
						let v3414 = (v3319 - v55);
						let v3415 = (v3318 - v56);
						let v3416 = v304 * 2u + v34;
						let v3417 = nearby_[v3416];
						let v3418 = (bitcast<f32>(v3417.y) - sqrt((((v3413 * v3413) + (v3414 * v3414)) + (v3415 * v3415))));
						var v3419 = true;
						if (!(v3418 > (v46 * select(3.2f, 2.5f, (signature_[9u].x == 0u))))) {
							let v3420 = signature_[24u].x;
							let v3421 = u32(atomicAdd(&state_[v33 * 4u + 5u], u32(1u)));
							let v3422 = v3420 * 4u + v3421;
							near_colliders_[v3422] = v34;
							v3419 = false;
						}
						var v3423 = false;
						if v3419 {
							nearby_[v3416].y = bitcast<u32>(v3418);
							v3423 = true;
						}
						v3412 = v3423;
					}
					var v3424 = v3298;
					var v3425 = v3299;
					var v3426 = v3300;
					if v3412 {
						let v3427 = signature_[23u].x;
						let v3428 = v3427 + v34;
						point_[v3428].x = bitcast<u32>(v3320);
						point_[v3428].y = bitcast<u32>(v3319);
						point_[v3428].z = bitcast<u32>(v3318);
						v3424 = v3323;
						v3425 = v3322;
						v3426 = v3321;
					}
					v3294 = min(max(v3426, (-1e+15f)), 1e+15f);
					v3295 = min(max(v3425, (-1e+15f)), 1e+15f);
					v3296 = min(max(v3424, (-1e+15f)), 1e+15f);
				}
				v40 = v61.w;
				v41 = v3294;
				v42 = v3295;
				v43 = v3296;
				v44 = true;
				v45 = false;
			}
			var v3429 = v40;
			var v3430 = v41;
			var v3431 = v42;
			var v3432 = v43;
			var v3433 = v44;
			if v45 {
				var v3434 = u32();
				var v3435 = v44;
				if (signature_[19u].z < 2u) {
					let v3436 = signature_[24u].z;
					let v3437 = v3436 + v34;
					let v3438 = motion_[v3437];
					v3434 = v3438.w;
					v3435 = true;
				}
				v3429 = v3434;
				v3430 = 0f;
				v3431 = 0f;
				v3432 = 0f;
				v3433 = v3435;
			}
			if v3433 {
				let v3439 = signature_[25u].x;
				let v3440 = v3439 + v34;
				motion_next_[v3440] = vec4u(bitcast<u32>(v3432), bitcast<u32>(v3431), bitcast<u32>(v3430), v3429);
			}
		}
	}
}
